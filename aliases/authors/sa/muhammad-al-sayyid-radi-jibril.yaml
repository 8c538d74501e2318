id: muhammad-al-sayyid-radi-jibril
name:
  ar: محمد السيد راضي جبريل
  en: Muhammad al-Sayyid Radi Jibril
prominence: 1
ids:
  shamela: 959
review:
  status: model-labelled
