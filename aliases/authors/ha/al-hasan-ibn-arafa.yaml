id: al-hasan-ibn-arafa
name:
  ar: الحسن بن عرفة
  en: al-Hasan ibn Arafa
died: 257
prominence: 2
regions:
  - iraq
aliases:
  full:
    - الحسن بن عرفة بن يزيد
  kunya:
    - أبو علي
  nisba:
    - العبدي
    - البغدادي
ids:
  shamela: 528
  openiti: 0257IbnCarafaCabdi
sources:
  - work: kahhala
    at: 3/245
    for:
      - name
      - died
  - work: taqrib
    at: "1255"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
