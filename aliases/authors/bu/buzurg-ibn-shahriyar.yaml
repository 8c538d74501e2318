id: buzurg-ibn-shahriyar
name:
  ar: بزرك بن شهريار
  en: Buzurg ibn Shahriyar
  translit: Buzurg ibn Shahriyār
died: 4th century
prominence: 2
fields:
  - traveller
aliases:
  nisba:
    - الرامهرمزي
ids:
  openiti: 0350BuzurgIbnShahriyarRamhurmuzi
sources:
  - work: openiti
    at: 0350BuzurgIbnShahriyarRamhurmuzi
    for:
      - name
review:
  status: model-labelled
