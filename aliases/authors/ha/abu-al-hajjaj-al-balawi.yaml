id: abu-al-hajjaj-al-balawi
name:
  ar: أبو الحجاج البلوي
  en: Abu al-Hajjaj al-Balawi
  translit: Abū al-Ḥajjāj al-Balawī
died: 604
prominence: 2
fields:
  - litterateur
regions:
  - andalus
aliases:
  full:
    - يوسف بن محمد بن عبد الله
  nisba:
    - المالقي
ids:
  tdv: ebul-haccac-el-belevi
sources:
  - work: tdv
    at: ebul-haccac-el-belevi
    for:
      - name
      - died
  - work: fihrist
    at: person_118875912
    for:
      - name
review:
  status: model-labelled
