id: abd-al-qadir-al-mubarak
name:
  ar: عبد القادر المبارك
  en: Abd al-Qadir al-Mubarak
  translit: ʻAbd al-Qādir al-Mubārak
born: 1295
died: 1364
prominence: 1
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - عبد القادر بن محمد
  nisba:
    - الجزائري
    - الدمشقي
sources:
  - work: kahhala
    at: 5/301
    for:
      - name
      - born
      - died
review:
  status: model-labelled
