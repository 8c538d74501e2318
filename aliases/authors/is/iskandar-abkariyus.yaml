id: iskandar-abkariyus
name:
  ar: إسكندر أبكاريوس
  en: Iskandar Abkariyus
  translit: Iskandar Abkāriyūs
died: about 1302
prominence: 1
fields:
  - historian
  - litterateur
regions:
  - syria
aliases:
  full:
    - إسكندر بن يعقوب
sources:
  - work: kahhala
    at: 2/253
    for:
      - name
    says:
      died: 1302
review:
  status: model-labelled
