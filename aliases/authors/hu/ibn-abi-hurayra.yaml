id: ibn-abi-hurayra
name:
  ar: ابن أبي هريرة
  en: Ibn Abi Hurayra
  translit: Ibn Abī Hurayrah
died: 345
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن الحسين
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  tdv: ibn-ebu-hureyre
sources:
  - work: kahhala
    at: 3/220
    for:
      - name
      - died
  - work: hadiyya
    at: 1/269
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-hureyre
    for:
      - name
      - died
review:
  status: model-labelled
