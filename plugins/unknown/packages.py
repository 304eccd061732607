"""Which modules a distribution brings, for when it is declared and not installed."""

import os
import re
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path

from zoro import Source
from zoro.plugins.unknown.manifests import declared, normal
from zoro.plugins.unknown.modules import STANDARD, Modules


def _table(text: str) -> dict[str, list[str]]:
    entries = re.sub(r",\s+", ",", text).split()
    return {name: modules.split(",") for name, modules in (entry.split("=") for entry in entries)}


# Distributions whose modules cannot be told from their names.
_RENAMED = _table("""
    ansible-core=ansible antlr4-python3-runtime=antlr4 apache-airflow=airflow apache-flink=pyflink
    argon2-cffi=argon2 attrs=attr,attrs beautifulsoup4=bs4 biopython=Bio brotlipy=brotli
    cassandra-driver=cassandra cffi=cffi,_cffi_backend cx-oracle=cx_Oracle
    cython=Cython,cython,pyximport dbus-python=dbus debugpy=debugpy,pydev* delta-spark=delta
    discord-py=discord django-contrib-comments=django_comments django-cors-headers=corsheaders
    django-filter=django_filters django-oauth-toolkit=oauth2_provider
    djangorestframework-simplejwt=rest_framework_simplejwt djangorestframework=rest_framework
    dnspython=dns docker-py=docker faiss-cpu=faiss fonttools=fontTools gdal=osgeo gitpython=git
    google-api-python-client=googleapiclient,apiclient googleapis-common-protos=google
    grpcio-tools=grpc_tools grpcio=grpc ibm-cos-sdk=ibm_boto* imbalanced-learn=imblearn
    ipython=IPython jpype1=jpype kafka-python=kafka libsass=sass,sassutils
    markdown-it-py=markdown_it matplotlib=matplotlib,mpl_toolkits,pylab mecab-python3=MeCab
    memory-profiler=memory_profiler,mprof meson=mesonbuild mkdocs-material=material mypy=mypy,mypyc
    mysql-connector-python=mysql mysql-python=MySQLdb mysqlclient=MySQLdb newspaper3k=newspaper
    nvidia-ml-py=pynvml odfpy=odf opencv-contrib-python=cv2 opencv-python-headless=cv2
    opencv-python=cv2 opencv=cv2 paddlepaddle=paddle pastedeploy=paste pastescript=paste
    pillow-simd=PIL pillow=PIL proto-plus=proto protobuf=google py-cpuinfo=cpuinfo pybluez=bluetooth
    pycairo=cairo pycryptodome=Crypto pycryptodomex=Cryptodome pycups=cups pydevd=pydev* pyerfa=erfa
    pygithub=github pygobject=gi pyhamcrest=hamcrest pyicu=icu pyjwt=jwt pykerberos=kerberos
    pymdown-extensions=pymdownx pymongo=pymongo,bson,gridfs pymupdf=fitz,pymupdf pynacl=nacl
    pyobjc=objc,AppKit,Foundation,Quartz,Cocoa,Core*,PyObjC* pyopengl=OpenGL pyopenssl=OpenSSL
    pypiwin32=win32*,pywintypes pyqt5=PyQt5,sip pyqt=PyQt* pyre2=re2 pyserial=serial pyshp=shapefile
    pyside2=PySide2,shiboken2 pyside6=PySide6,shiboken6 pysocks=socks,sockshandler pyspnego=spnego
    pystemmer=Stemmer pytables=tables pytelegrambotapi=telebot pytest=pytest,_pytest,py
    python-crfsuite=pycrfsuite python-dateutil=dateutil python-docx=docx python-dotenv=dotenv
    python-gnupg=gnupg python-jose=jose python-magic=magic python-memcached=memcache
    python-pptx=pptx python-snappy=snappy python-socketio=socketio python3-saml=onelogin
    pythonnet=clr,System pytorch=torch pyusb=usb pywavelets=pywt
    pywin32=win32*,win32api,win32con,win32com,win32gui,pythoncom,pywintypes,winerror,
    ntsecuritycon,sspi*,servicemanager pywinpty=winpty pyxdg=xdg pyyaml=yaml pyzmq=zmq
    scikit-bio=skbio scikit-build=skbuild scikit-image=skimage scikit-learn=sklearn
    scikit-optimize=skopt scikit-sparse=sksparse scikit-umfpack=scikits scylla-driver=cassandra
    setuptools=setuptools,pkg_resources,distutils slack-sdk=slack_sdk,slack slackclient=slack
    smbprotocol=smbprotocol,smbclient speechrecognition=speech_recognition
    tensorflow=tensorflow,keras tf-nightly=tensorflow toolz=toolz,tlz vtk=vtk,vtkmodules web-py=web
    web3=web3,ens wxpython=wx z3-solver=z3
""")
# What projects commonly import through another distribution, without declaring it.
_BROUGHT = _table("""
    aiobotocore=botocore,aiohttp aiohttp=yarl,multidict boto3=botocore botocore=urllib3
    celery=kombu,billiard dask=toolz,tlz,fsspec django=asgiref,sqlparse eventlet=greenlet
    fastapi=starlette,pydantic,pydantic_core,anyio flask-migrate=alembic flask-sqlalchemy=sqlalchemy
    flask-wtf=wtforms flask=werkzeug,jinja2,click,itsdangerous,markupsafe,blinker gevent=greenlet
    h2=hpack,hyperframe httpx=httpcore,anyio,certifi,idna
    ipykernel=IPython,traitlets,jupyter_client,zmq,tornado ipython=traitlets,pygments,prompt_toolkit
    jax=jaxlib,numpy jinja2=markupsafe jupyter=IPython,ipywidgets langchain=langchain_core,pydantic
    matplotlib=numpy,PIL moto=boto3,botocore openai=pydantic,httpx opencv-python=numpy
    pandas=numpy,dateutil,pytz pydantic-settings=pydantic,dotenv
    pydantic=pydantic_core,annotated_types pyopenssl=cryptography pytest-asyncio=pytest
    pytest-cov=pytest,coverage pytest=pluggy,packaging
    requests=urllib3,certifi,idna,charset_normalizer rich=pygments,markdown_it
    scikit-learn=numpy,scipy,joblib scipy=numpy seaborn=matplotlib,pandas,numpy
    sphinx=docutils,jinja2,pygments sqlmodel=sqlalchemy,pydantic starlette=anyio
    streamlit=pandas,numpy torchvision=torch,PIL,numpy
    transformers=huggingface_hub,tokenizers,numpy,tqdm trio=outcome,sniffio twisted=zope
    typer=click,rich
""")
# Real packages that libraries commonly support without needing them.
_POPULAR = """
    aiohttp altair anyio astropy atheris attr babel bcrypt black bokeh boto3 botocore bpython brotli
    cairosvg cartopy celery cffi chardet click cloudpickle colorama coverage cryptography ctags cupy
    Cython dash dask debugpy dill django docutils duckdb elasticsearch email_validator eventlet
    faker fastapi feedparser flask freezegun fsspec geopandas gevent gobject gradio graphviz
    greenlet gtk gunicorn h2 h5py html5lib httpx hypothesis imageio ipdb ipykernel ipywidgets
    isodate isort jax jedi jinja2 jsonschema jupyter_console keyring kivy lightgbm lxml lz4 markdown
    mechanize mock mpmath msgpack mypy mypyc nbconvert nbformat netCDF4 networkx nltk nose numba
    numpy openpyxl oracledb orjson packaging pandas paramiko pexpect pika pip playwright plotly
    polars psutil psycopg psycopg2 psycopg_pool pyarrow pydantic pydot pygame pyglet pygments
    pyinstrument pylibmc pylint pymemcache pymysql pyperf pyproj PyQt4 PyQt5 PyQt6 PySide PySide2
    PySide6 pyspark pytest_benchmark pytz qtconsole qtpy rasterio redis requests rich ruamel scapy
    scipy seaborn selenium sentry_sdk shapely simplejson six spacy sphinx sqlalchemy starlette
    statsmodels streamlit sympy tabulate toml tomli tomli_w torch tornado tqdm trio twisted ujson
    urllib3 uvicorn uvloop watchdog websockets werkzeug wheel xarray xgboost yarl zarr zstandard
"""
WELL_KNOWN = frozenset(_POPULAR.split()).union(*_RENAMED.values(), *_BROUGHT.values())


# The program that runs the code provides these, and no manifest can declare them.
_HOSTED = """
    bmesh bpy clr gdb hou idaapi idc jarray java javax js lldb mathutils maya micropip micropython
    mod_python mod_wsgi nuke pyodide pyodide_js pyscript qgis SCons sitecustomize stackless sublime
    sublime_plugin System unreal usercustomize uwsgi uwsgidecorators vim xbmc
"""
HOSTED = frozenset(_HOSTED.split())
_EDITABLE_HOOK = r"_+editable_*(?:impl_)?\.?([\w.]+?)(?:-|\.pth)|_(\w+)_editable_loader\.py"
# Many distributions share these words, so they tell nothing about one.
_COMMON = r"^(?:python|py|types)|(?:python|py|lib|client|api|sdk|core|utils?|tools?|\d+)$"


def import_names(distribution: str) -> list[str]:
    return [
        name
        for name in _RENAMED.get(distribution, [distribution.replace("-", "_")])
        if "*" not in name
    ]


def distribution_of(module: str) -> str:
    return next((name for name, modules in _RENAMED.items() if module in modules), normal(module))


def is_awaited(module: str, importer: Source, modules: Modules) -> bool:
    """Whether a distribution that is declared, and not installed, may bring this module."""
    top = module.partition(".")[0]
    if not top or top in STANDARD:
        return False
    waiting = declared(modules.project, importer) - installed(modules.sites)
    if modules.has(top):  # as `airflow-providers-ssh` adds to `airflow`
        inner = "/".join(module.split(".")[:2])
        added = inner.replace("/", "-?").replace("_", "-").lower()
        return not modules.has(inner) and any(re.search(rf"\b{added}\b", name) for name in waiting)
    return any(may_provide(name, top) or _may_be_renamed(name, top, modules) for name in waiting)


@lru_cache(maxsize=4096)
def may_provide(distribution: str, module: str) -> bool:
    """By the tables, or by the habits of naming: `python-slugify`, `psycopg2-binary`,
    `google-cloud-storage`.
    """
    words = distribution.split("-")
    brought = (name for known in {distribution, words[0]} for name in _BROUGHT.get(known, ()))
    listed = (*_RENAMED.get(distribution, ()), *brought, *_RENAMED.get(words[0], ()))
    if any(fnmatchcase(module, name) for name in listed):
        return True
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }
    bare = {
        re.sub(affix, "", run)
        for run in runs
        for affix in (r"^py(?:thon)?", r"(?:py|\d+)$", r"^py|\d+$")
    }
    return distribution not in _RENAMED and normal(module).replace("-", "") in runs | bare


def _may_be_renamed(distribution: str, module: str, modules: Modules) -> bool:
    """Tells whether the names share their stem, and no import in the project accounts for the
    distribution.
    """
    if distribution in _RENAMED or distribution.replace("-", "_") in WELL_KNOWN:
        return False
    ours, theirs = _stems(module), _stems(distribution)
    if not any(one.startswith(other) or other.startswith(one) for one in ours for other in theirs):
        return False
    return not any(
        may_provide(distribution, name) for name in _imported(modules) if name not in WELL_KNOWN
    )


def _stems(name: str) -> set[str]:
    """Less the words that name a host, as in `pytest-mock`."""
    words = set(normal(name).split("-")).difference(WELL_KNOWN, STANDARD, _BROUGHT)
    return {stem for word in words if len(stem := re.sub(_COMMON, "", word)) > 2}


@lru_cache(maxsize=1)
def _imported(modules: Modules) -> set[str]:
    return set().union(*map(_imported_in, modules.texts_with("import")))


@cache
def _imported_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\n *(?:from|import) +(\w+)", f"\n{text}"))


@cache
def installed(sites: tuple[Path, ...]) -> frozenset[str]:
    """Without editable ones, whose modules ty cannot always find."""
    names = [name for site in sites for name in os.listdir(site)]
    hooks = (re.match(_EDITABLE_HOOK, name) for name in names)
    editable = {normal(hook[1] or hook[2]) for hook in hooks if hook}
    return (
        frozenset(normal(name.partition("-")[0]) for name in names if name.endswith(".dist-info"))
        - editable
    )
