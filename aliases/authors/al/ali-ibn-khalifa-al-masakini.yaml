id: ali-ibn-khalifa-al-masakini
name:
  ar: علي بن خليفة المساكني
  en: Ali ibn Khalifa al-Masakini
died: 1172
prominence: 1
aliases:
  full:
    - علي بن خليفة بن رزق الله
  kunya:
    - أبو الحسن
ids:
  shamela: 1784
  openiti: 1172IbnKhalifaMasakini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
