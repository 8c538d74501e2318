id: awwad-al-amri
name:
  ar: عواض العمري
  en: Awwad al-Amri
prominence: 1
ids:
  shamela: 2092
review:
  status: model-labelled
