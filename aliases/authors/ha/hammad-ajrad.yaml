id: hammad-ajrad
name:
  ar: حماد عجرد
  en: Hammad Ajrad
  translit: Ḥammād ʻAjrad
died: 161
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - حماد بن عمر بن يونس
  kunya:
    - أبو عمرو
  nisba:
    - الكوفي
ids:
  tdv: hammad-acred
sources:
  - work: hadiyya
    at: 1/333
    for:
      - name
      - died
  - work: tdv
    at: hammad-acred
    for:
      - name
      - died
review:
  status: model-labelled
