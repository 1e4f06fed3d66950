"""These tests run the water in three.js, Bevy and Mono. .ci/engines and .ci/bevy set up what they need."""

import pytest

from engines import Bevy, Three


@pytest.fixture(scope="session")
def three(tmp_path_factory):
    return Three(tmp_path_factory.mktemp("three"))


@pytest.fixture(scope="session")
def bevy():
    return Bevy()


@pytest.fixture(params=["three", "bevy"])
def engine(request):
    return request.getfixturevalue(request.param)
