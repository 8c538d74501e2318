id: husayn-husayni-madi
name:
  ar: حسين حسيني معدي
  en: Husayn Husayni Ma'di
prominence: 1
ids:
  shamela: 1376
review:
  status: model-labelled
