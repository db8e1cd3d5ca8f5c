"""Settings and model files that the web process refuses to start with."""

import runpy
import shutil

import pytest

from backend.services.errors import Refusal
from backend.services.intelligence import embeddings, llm


def load_the_web_application():
    """As uvicorn does. A refusal at this point reaches the terminal as its message alone."""
    runpy.run_module("backend.api.asgi")


pytestmark = pytest.mark.filterwarnings("ignore:'backend.api.asgi' found in sys.modules")


@pytest.mark.parametrize("host", ["models.example", "localhost.example", "192.0.2.1"])
def test_a_model_on_another_machine_stops_start_up(setting, host):
    setting("MODEL", "any")
    setting("MODEL_URL", f"http://{host}/v1")

    with pytest.raises(Refusal, match=r"not this machine.*TALENTFLOW_LOCAL_MODEL_HOSTS"):
        load_the_web_application()


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "gpu.example"])
def test_loopback_and_listed_hosts_are_local(setting, host):
    setting("MODEL", "ollama:qwen3:8b")
    setting("MODEL_URL", f"http://{host}/v1")
    setting("LOCAL_MODEL_HOSTS", "other.example, GPU.example")

    assert llm.from_environment().model == "qwen3:8b"


@pytest.fixture
def copied_model(setting, tmp_path):
    model, tokenizer = embeddings.model_files()
    shutil.copytree(model.parent, tmp_path / "onnx")
    shutil.copy(tokenizer, tmp_path)
    setting("EMBEDDING_MODEL", tmp_path)
    embeddings.encoder.cache_clear()
    return tmp_path


@pytest.mark.parametrize("name", ["onnx/model_quantized.onnx", "tokenizer.json"])
@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_a_bad_model_file_gets_one_sentence(copied_model, name, fault):
    file = copied_model / name
    if fault == "missing":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[:1000])

    with pytest.raises(Refusal, match=rf"^[^\n]*{copied_model}[^\n]* is {fault}: [^\n]*\.$"):
        load_the_web_application()
