# banrye for a machine that does not run Linux. docs/installing.md shows how to use the image.
FROM debian:12 AS build
COPY . /banrye
RUN /banrye/run package

FROM debian:12
COPY --from=build /banrye/build/banrye_*.deb /tmp/
# The package recommends what C, C++ and Python need. The rest is for Java, JavaScript and own targets.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y /tmp/banrye_*.deb \
      default-jdk-headless nodejs clang libclang-rt-dev cmake make \
 && rm -rf /tmp/banrye_*.deb /var/lib/apt/lists/*
ENV LANG=C.UTF-8
WORKDIR /work
ENTRYPOINT ["banrye"]
