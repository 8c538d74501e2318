id: salih-al-tamimi
name:
  ar: صالح التميمي
  en: Salih al-Tamimi
born: 1190
died: 1261
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - صالح بن درويش بن علي
  kunya:
    - أبو سعيد
  nisba:
    - الكاظمي
    - النجفي
    - الحلي
    - البغدادي
sources:
  - work: kahhala
    at: 5/7
    for:
      - name
      - born
      - died
review:
  status: model-labelled
