# banrye for a machine that does not run Linux. docs/installing.md shows how to use the image.
FROM debian:12 AS build
COPY . /banrye
RUN /banrye/run package

FROM debian:12
COPY --from=build /banrye/build/banrye_*.deb /tmp/
# The package recommends all but what Java and JavaScript need.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y /tmp/banrye_*.deb default-jdk-headless nodejs \
 && rm -rf /tmp/banrye_*.deb /var/lib/apt/lists/*
ENV LANG=C.UTF-8
WORKDIR /work
ENTRYPOINT ["banrye"]
