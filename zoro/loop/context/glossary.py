"""English for the Chinese words of a need, since the names in most code are English."""

_PAIRS = """
用户:user 账户:account 账号:account 客户:customer 会员:member 管理员:admin 员工:employee
学生:student 作者:author 角色:role 权限:permission 登录:login,auth 登出:logout
注册:register,signup 认证:auth 密码:password 令牌:token 会话:session 订单:order 商品:product,item
产品:product 购物车:cart 库存:stock,inventory 价格:price 折扣:discount 优惠:coupon,discount
支付:pay 付款:pay 退款:refund 发票:invoice 账单:bill 金额:amount 余额:balance 货币:currency 税:tax
运费:shipping 物流:shipping 地址:address 邮件:mail 邮箱:email 短信:sms 消息:message 通知:notif
评论:comment 文章:article,post 标签:tag,label 分类:categor 标题:title 名称:name 姓名:name
图片:image 头像:avatar 文件:file 目录:director,folder 路径:path 上传:upload 下载:download
导入:import 导出:export 搜索:search 查询:query,find 查找:find 过滤:filter 筛选:filter 排序:sort
分页:pagin,page 列表:list 批量:batch,bulk 获取:get,fetch 创建:create 更新:update 修改:update
删除:delete,remove 保存:save 取消:cancel 验证:valid 校验:valid 解析:pars 格式:format 转换:convert
计算:calculat,comput 合并:merge 拆分:split 统计:stat,count 平均:mean,average 中位数:median
总:total 最大:max 最小:min 数量:count,quantity 报表:report 报告:report 日志:log
配置:config,setting 设置:setting 缓存:cache 数据库:database,db 模型:model 字段:field 表单:form
模板:template 视图:view 路由:route 接口:api,route 请求:request 响应:response 中间件:middleware
服务:service 客户端:client 连接:connect 队列:queue 任务:task,job 定时:schedul 事件:event
状态:status,state 错误:error 异常:exception,error 重试:retr 超时:timeout 限流:limit,throttl
加密:encrypt 签名:sign 日期:date 时间:time 时区:timezone 字符串:string 文本:text 命令:command,cli
迁移:migration 测试:test
"""
ENGLISH = dict(pair.split(":") for pair in _PAIRS.split())


def translations(text: str) -> list[str]:
    found = []
    for chinese, english in ENGLISH.items():
        if chinese in text:
            found += english.split(",")
    return found
