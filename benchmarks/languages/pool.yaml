# The projects from which the set is drawn. The rules were tuned on none of them.
# For each language, `draw` takes them in a seeded order until it has the lines and six projects.
typescript:  # npm packages that hold their sources in src/
  lines: 150000
  names: [
    rxjs, mobx, immer, "@tanstack/query-core", "@tanstack/table-core", "@trpc/server", "@reduxjs/toolkit",
    prosemirror-view, "@apollo/server", bson, openai, "@tiptap/core", "@supabase/postgrest-js", "@grpc/grpc-js",
    puppeteer-core, "@react-navigation/core", "@tanstack/react-router", superstruct, "@noble/curves", maplibre-gl,
  ]
javascript:  # npm packages
  lines: 150000
  names: [
    fastify, koa, pg, mysql2, ejs, pino, undici, svelte, node-gyp, jsdom, bookshelf, objection, nodemon, pug,
    "@hapi/hapi", joi, stylelint, sails, ghost-cli, yeoman-generator,
  ]
go:  # GitHub repositories
  lines: 100000
  names: [
    go-chi/chi, gorilla/websocket, lib/pq, go-sql-driver/mysql, jmoiron/sqlx, spf13/cobra, BurntSushi/toml,
    google/go-cmp, yuin/goldmark, etcd-io/bbolt, rs/zerolog, magefile/mage, pressly/goose, go-gorm/gorm,
    gin-gonic/gin, labstack/echo, junegunn/fzf, miekg/dns,
  ]
java:  # GitHub repositories
  lines: 100000
  names: [
    google/gson, jhy/jsoup, brettwooldridge/HikariCP, mybatis/mybatis-3, apache/commons-dbutils, apache/commons-exec,
    apache/commons-csv, square/javapoet, qos-ch/slf4j, jdbi/jdbi, OpenFeign/feign, junit-team/junit4,
    FasterXML/jackson-core, spring-projects/spring-data-jpa,
  ]
