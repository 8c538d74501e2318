id: abd-allah-al-nadim
name:
  ar: عبد الله النديم
  en: Abd Allah al-Nadim
born: 1261
died: 1314
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الله بن مصباح بن إبراهيم
ids:
  shamela: 497
  openiti: 1314CabdAllahNadim
  viaf: "72750911"
  tdv: abdullah-nedim
sources:
  - work: kahhala
    at: 6/151
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdullah-nedim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
