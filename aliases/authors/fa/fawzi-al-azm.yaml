id: fawzi-al-azm
name:
  ar: فوزي العظم
  en: Fawzi al-Azm
born: 1297
died: 1353
prominence: 1
fields:
  - litterateur
regions:
  - syria
sources:
  - work: kahhala
    at: 8/84
    for:
      - name
      - born
      - died
review:
  status: model-labelled
