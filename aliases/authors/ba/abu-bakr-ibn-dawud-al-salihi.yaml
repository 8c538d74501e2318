id: abu-bakr-ibn-dawud-al-salihi
name:
  ar: أبو بكر بن داود الصالحي
  en: Abu Bakr ibn Dawud al-Salihi
died: 806
prominence: 1
school: hanbali
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أبو بكر بن داود
  kunya:
    - أبو الصفاء
  laqab:
    - تقي الدين
  nisba:
    - الدمشقي
    - الصالحي
    - القادري
sources:
  - work: kahhala
    at: 3/61
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/236
    for:
      - name
      - died
      - school
review:
  status: model-labelled
