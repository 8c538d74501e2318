id: ali-ibn-adlan
name:
  ar: علي بن عدلان
  en: Ali ibn Adlan
born: 583
died: 666
prominence: 1
teachers:
  - al-ukbari
aliases:
  known-as:
    - ابن عدلان الموصلي
  full:
    - علي بن عدلان بن حماد بن علي
  laqab:
    - عفيف الدين
  nisba:
    - الربعي
    - الموصلي
ids:
  shamela: 1447
  openiti: 0666IbnCadlanMawsiliRabci
sources:
  - work: kahhala
    at: 7/149
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/711
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
