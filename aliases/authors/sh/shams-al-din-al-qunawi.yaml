id: shams-al-din-al-qunawi
name:
  ar: شمس الدين القونوي
  en: Shams al-Din al-Qunawi
  translit: Shams al-Dīn al-Qūnawī
died: 788
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن يوسف بن إلياس
  kunya:
    - أبو عبد الله
  nisba:
    - الدمشقي
ids:
  tdv: konevi-semseddin
sources:
  - work: kahhala
    at: 12/122
    for:
      - name
      - died
  - work: hadiyya
    at: 2/172
    for:
      - name
      - died
  - work: tdv
    at: konevi-semseddin
    for:
      - name
      - died
review:
  status: model-labelled
