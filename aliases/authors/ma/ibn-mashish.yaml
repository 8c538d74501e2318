id: ibn-mashish
name:
  ar: ابن مشيش
  en: Ibn Mashish
  translit: Ibn Mashīsh
died: about 622
prominence: 3
fields:
  - sufi
regions:
  - morocco
aliases:
  known-as:
    - عبد السلام بن مشيش
ids:
  tdv: abdusselam-b-mesis-el-haseni
sources:
  - work: tdv
    at: abdusselam-b-mesis-el-haseni
    for:
      - name
review:
  status: model-labelled
