id: hamid-al-imadi
name:
  ar: حامد العمادي
  en: Hamid al-Imadi
  translit: Ḥāmid al-ʻImādī
died: 1171
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - حامد بن علي بن إبراهيم
  nisba:
    - الدمشقي
ids:
  tdv: imadi
sources:
  - work: kahhala
    at: 4/83
    for:
      - name
  - work: tdv
    at: imadi
    for:
      - name
      - died
review:
  status: model-labelled
