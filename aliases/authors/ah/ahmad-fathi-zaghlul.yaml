id: ahmad-fathi-zaghlul
name:
  ar: أحمد فتحي زغلول
  en: Ahmad Fathi Zaghlul
  translit: Aḥmad Fatḥī Zaghlūl
born: 1279
died: 1332
prominence: 2
fields:
  - translator
regions:
  - egypt
aliases:
  full:
    - أحمد فتحي بن إبراهيم
sources:
  - work: kahhala
    at: 2/44
    for:
      - name
      - born
      - died
review:
  status: model-labelled
