id: ibn-al-qutiyya
name:
  ar: ابن القوطية
  en: Ibn al-Qutiyya
died: 367
prominence: 2
aliases:
  full:
    - محمد بن عمر بن عبد العزيز
  kunya:
    - أبو بكر
  nisba:
    - القرطبي
    - الأندلسي
ids:
  shamela: 2882
  openiti: 0367IbnQutiyya
  wikidata: Q3777031
  tdv: ibnul-kutiyye
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
