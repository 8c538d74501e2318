id: sharif-al-tashadi
name:
  ar: شريف التشادي
  en: Sharif al-Tashadi
prominence: 1
aliases:
  nisba:
    - التشادي
ids:
  shamela: 2830
review:
  status: model-labelled
