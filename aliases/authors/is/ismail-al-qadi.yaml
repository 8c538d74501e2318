id: ismail-al-qadi
name:
  ar: إسماعيل القاضي
  en: Isma'il al-Qadi
died: 282
prominence: 2
school: maliki
aliases:
  known-as:
    - القاضي إسماعيل المالكي
    - القاضي إسماعيل
  full:
    - إسماعيل بن إسحاق بن إسماعيل بن حماد
  kunya:
    - أبو إسحاق
  nisba:
    - الجهضمي
    - الأزدي
    - البغدادي
    - المالكي
ids:
  shamela: 485
  openiti: 0282IbnIshaqJahdami
  wikidata: Q123414230
  tdv: cehdami
sources:
  - work: kahhala
    at: 2/261
    for:
      - died
      - school
  - work: hadiyya
    at: 1/207
    for:
      - name
      - school
  - work: zirikli
    at: الجهضمي
    for:
      - died
  - work: tdv
    at: cehdami
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
