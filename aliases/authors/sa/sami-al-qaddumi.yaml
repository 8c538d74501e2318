id: sami-al-qaddumi
name:
  ar: سامي القدومي
  en: Sami al-Qaddumi
prominence: 1
aliases:
  nisba:
    - القدومي
ids:
  shamela: 2291
review:
  status: model-labelled
