"""Sentence and word vectors from all-MiniLM-L6-v2, in process."""

from backend.services.intelligence.embeddings.minilm import REVISION, Encoder, encoder, model_files

__all__ = ["REVISION", "Encoder", "encoder", "model_files"]
