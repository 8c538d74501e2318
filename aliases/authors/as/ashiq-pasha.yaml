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
  - work: hadiyya
    at: 1/718
    for:
      - name
      - died
  - work: tdv
    at: asik-pasa
    for:
      - died
review:
  status: model-labelled
