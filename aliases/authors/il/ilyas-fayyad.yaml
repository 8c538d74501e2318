id: ilyas-fayyad
name:
  ar: إلياس فياض
  en: Ilyas Fayyad
born: 1289
died: 1349
prominence: 1
fields:
  - poet
regions:
  - syria
sources:
  - work: kahhala
    at: 2/316
    for:
      - name
      - born
      - died
review:
  status: model-labelled
