from django.apps import AppConfig


class ServicesConfig(AppConfig):
    name = "backend.services"
    verbose_name = "Configuration"  # the admin's heading for the models that it shows
