id: abu-inan-al-marini
name:
  ar: أبو عنان المريني
  en: Abu Inan al-Marini
  translit: Abū ʻInān al-Marīnī
died: 759
prominence: 2
fields:
  - statesman
regions:
  - morocco
aliases:
  full:
    - فارس بن علي بن عثمان
ids:
  tdv: ebu-inan-el-merini
sources:
  - work: kahhala
    at: 8/45
    for:
      - name
      - died
  - work: hadiyya
    at: 1/813
    for:
      - name
      - died
  - work: tdv
    at: ebu-inan-el-merini
    for:
      - name
      - died
review:
  status: model-labelled
