id: ibn-al-sabbagh-al-shafii
name:
  ar: ابن الصباغ الشافعي
  en: Ibn al-Sabbagh al-Shafi'i
  translit: Ibn al-Ṣabbāgh al-Shāfiʻī
born: 400
died: 477
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن الصباغ
  full:
    - عبد السيد بن محمد بن عبد الواحد
  kunya:
    - أبو نصر
  nisba:
    - البغدادي
ids:
  tdv: ibnus-sabbag
sources:
  - work: kahhala
    at: 5/232
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/264
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/573
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sabbag
    for:
      - name
      - born
      - died
review:
  status: model-labelled
