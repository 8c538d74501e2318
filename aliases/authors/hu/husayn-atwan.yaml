id: husayn-atwan
name:
  ar: حسين عطوان
  en: Husayn Atwan
prominence: 1
ids:
  shamela: 2058
review:
  status: model-labelled
