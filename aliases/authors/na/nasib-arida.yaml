id: nasib-arida
name:
  ar: نسيب عريضة
  en: Nasib Arida
born: 1304
died: 1365
prominence: 2
tradition: christian
fields:
  - poet
regions:
  - syria
sources:
  - work: kahhala
    at: 13/84
    for:
      - name
      - born
      - died
review:
  status: model-labelled
