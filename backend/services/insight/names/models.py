from django.contrib.postgres.indexes import GinIndex
from django.db import models

from backend.services.platform.personal_data import classify


class KnownWord(models.Model):
    """Every word of every name, title and term, collected by triggers.

    Finding a misspelt word among these is a hundred times quicker than among whole names.
    """

    word = models.TextField(primary_key=True)

    class Meta:
        db_table = "known_word"
        indexes = [GinIndex(name="known_word_trigrams", fields=["word"], opclasses=["gin_trgm_ops"])]


classify(KnownWord, candidate="word")
