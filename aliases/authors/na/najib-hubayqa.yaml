id: najib-hubayqa
name:
  ar: نجيب حبيقة
  en: Najib Hubayqa
born: 1286
died: 1324
prominence: 1
fields:
  - litterateur
regions:
  - syria
sources:
  - work: kahhala
    at: 13/78
    for:
      - name
      - born
      - died
review:
  status: model-labelled
