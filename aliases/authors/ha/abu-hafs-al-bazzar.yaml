id: abu-hafs-al-bazzar
name:
  ar: أبو حفص البزار
  en: Abu Hafs al-Bazzar
died: 749
prominence: 1
school: hanbali
aliases:
  full:
    - عمر بن علي بن موسى بن خليل
  laqab:
    - سراج الدين
  nisba:
    - البغدادي
    - الأزجي
ids:
  shamela: 1735
  openiti: 0749IbnCaliSirajDinBazzar
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
