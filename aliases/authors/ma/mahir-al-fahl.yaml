id: mahir-al-fahl
name:
  ar: ماهر الفحل
  en: Mahir al-Fahl
prominence: 2
regions:
  - iraq
aliases:
  full:
    - ماهر ياسين الفحل
ids:
  shamela: 487
review:
  status: model-labelled
