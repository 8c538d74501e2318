id: khalil-zayniyya
name:
  ar: خليل زينية
  en: Khalil Zayniyya
born: 1284
died: 1363
prominence: 1
fields:
  - litterateur
regions:
  - syria
  - egypt
sources:
  - work: kahhala
    at: 4/115
    for:
      - name
      - born
      - died
review:
  status: model-labelled
