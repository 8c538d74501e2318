id: umar-ibn-abd-al-jalil-al-baghdadi
name:
  ar: عمر بن عبد الجليل البغدادي
  en: Umar ibn Abd al-Jalil al-Baghdadi
born: 1155
died: 1194
prominence: 1
school: hanafi
fields:
  - sufi
  - jurist
regions:
  - iraq
  - syria
aliases:
  full:
    - عمر بن عبد الجليل بن محمد جميل بن درويش بن عبد المحسن
  nisba:
    - البغدادي
    - القادري
sources:
  - work: kahhala
    at: 7/287
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/799
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
