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
  - work: kahhala
    at: 11/84
    for:
      - name
      - died
  - work: hadiyya
    at: 2/49
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kutiyye
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
