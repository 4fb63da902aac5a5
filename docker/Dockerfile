# Weft's images, which follow the conventions of Docker's php image but are not official. See docs/installing.md.
#
#   docker build -f docker/Dockerfile --target cli -t weft:cli .
#   docker build -f docker/Dockerfile --target fpm -t weft:fpm .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
ARG CONFIGURE_OPTIONS=""
ARG WEFT_JOBS=""
COPY . /usr/src/weft
RUN /usr/src/weft/docker/stage /stage ${CONFIGURE_OPTIONS}

FROM ${BASE} AS cli
ENV PHP_INI_DIR=/usr/local/etc/php \
    PHPIZE_DEPS="autoconf dpkg-dev file g++ gcc libc6-dev make pkg-config re2c"
COPY --from=build /stage/libraries /tmp/libraries
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive xargs -a /tmp/libraries \
        apt-get install -y --no-install-recommends ca-certificates curl xz-utils ${PHPIZE_DEPS} \
    && rm -rf /tmp/libraries /var/lib/apt/lists/* \
    && install -d -o www-data -g www-data -m 1777 /var/www/html
COPY --from=build /stage/cli/ /
ENTRYPOINT ["docker-php-entrypoint"]
CMD ["php", "-a"]

FROM cli AS fpm
COPY --from=build /stage/fpm/ /
WORKDIR /var/www/html
EXPOSE 9000
STOPSIGNAL SIGQUIT
CMD ["php-fpm"]
