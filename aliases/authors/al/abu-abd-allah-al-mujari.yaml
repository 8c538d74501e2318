id: abu-abd-allah-al-mujari
name:
  ar: أبو عبد الله المجاري
  en: Abu Abd Allah al-Mujari
died: 862
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن محمد بن علي بن عبد الواحد
ids:
  shamela: 1786
  openiti: 0862IbnMuhammadMujari
  tdv: mucari
sources:
  - work: tdv
    at: mucari
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
