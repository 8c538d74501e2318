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
  - work: kahhala
    at: 7/302
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/790
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
