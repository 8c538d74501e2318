id: ahmad-ibn-idris-al-fasi
name:
  ar: أحمد بن إدريس الفاسي
  en: Ahmad ibn Idris al-Fasi
born: 1172
died: 1253
prominence: 2
regions:
  - hijaz
  - yemen
ids:
  tdv: ahmed-b-idris
sources:
  - work: kahhala
    at: 1/158
    for:
      - name
      - born
      - died
  - work: tdv
    at: ahmed-b-idris
    for:
      - died
review:
  status: model-labelled
