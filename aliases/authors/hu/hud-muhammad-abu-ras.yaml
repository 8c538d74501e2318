id: hud-muhammad-abu-ras
name:
  ar: هود محمد أبو راس
  en: Hud Muhammad Abu Ras
prominence: 1
ids:
  shamela: 2929
review:
  status: model-labelled
