id: ibn-bashkuwal
name:
  ar: ابن بشكوال
  en: Ibn Bashkuwal
died: 578
prominence: 3
review:
  status: model-labelled
