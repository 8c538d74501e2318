id: genealogy
name:
  ar: الأنساب
  en: Genealogy
  translit: al-Ansab
prominence: 3
aliases:
  known-as:
    - النسب
    - Lineages
    - Genealogies
  sub-topic:
    - القبائل
    - Tribes
ids:
  shamela: 27
review:
  status: model-labelled
