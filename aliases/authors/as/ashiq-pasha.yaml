id: ashiq-pasha
name:
  ar: عاشق باشا
  en: Ashiq Pasha
died: 733
prominence: 2
regions:
  - anatolia
ids:
  tdv: asik-pasa
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
