release: wizordle manage migrate --no-input
web: daphne --bind "${HOST:-127.0.0.1}" --port "${PORT:-8000}" --ping-timeout 20 --verbosity 0 config.asgi:application
worker: celery --app config.celery worker --concurrency 2 --loglevel warning
beat: celery --app config.celery beat --loglevel warning
