id: uthman-ibn-jami
name:
  ar: عثمان ابن جامع
  en: Uthman Ibn Jami
died: 1240
prominence: 1
school: hanbali
aliases:
  full:
    - عثمان بن عبد الله بن جامع
ids:
  shamela: 2927
  openiti: 1240CuthmanIbnJamic
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
