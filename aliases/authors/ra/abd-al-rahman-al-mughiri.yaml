id: abd-al-rahman-al-mughiri
name:
  ar: عبد الرحمن المغيري
  en: Abd al-Rahman al-Mughiri
died: 1364
prominence: 1
regions:
  - najd
aliases:
  full:
    - عبد الرحمن بن حمد بن زيد
  nisba:
    - اللامي
    - الطائي
ids:
  shamela: 462
  openiti: 1364IbnHamdMughiri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
