id: salama-ibn-ismail-al-maqdisi
name:
  ar: سلامة بن إسماعيل المقدسي
  en: Salama ibn Isma'il al-Maqdisi
  translit: Salāmah ibn Ismāʻīl al-Maqdisī
died: 480
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - سلامة بن إسماعيل بن جماعة
  kunya:
    - أبو الخير
ids:
  openiti: 0480SalamaIbnIsmacilIbnJamaca
sources:
  - work: kahhala
    at: 4/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/394
    for:
      - name
      - died
  - work: openiti
    at: 0480SalamaIbnIsmacilIbnJamaca
    for:
      - name
      - died
review:
  status: model-labelled
