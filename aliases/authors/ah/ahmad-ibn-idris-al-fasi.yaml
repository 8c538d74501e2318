id: ahmad-ibn-idris-al-fasi
name:
  ar: أحمد بن إدريس الفاسي
  en: Ahmad ibn Idris al-Fasi
died: 1253
prominence: 2
regions:
  - hijaz
  - yemen
ids:
  tdv: ahmed-b-idris
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
