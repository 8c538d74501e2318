id: muhammad-ibn-abd-al-salam-al-nasiri
name:
  ar: محمد بن عبد السلام الناصري
  en: Muhammad ibn Abd al-Salam al-Nasiri
  translit: Muḥammad ibn ʻAbd al-Salām al-Nāṣirī
died: 1239
prominence: 2
fields:
  - traveller
  - sufi
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد السلام بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الدرعي
ids:
  tdv: ibn-abdusselam-ed-deri
sources:
  - work: kahhala
    at: 10/170
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdusselam-ed-deri
    for:
      - name
      - died
review:
  status: model-labelled
