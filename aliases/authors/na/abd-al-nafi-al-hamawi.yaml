id: abd-al-nafi-al-hamawi
name:
  ar: عبد النافع الحموي
  en: Abd al-Nafi al-Hamawi
died: 1016
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد النافع بن عمر
  nisba:
    - الحموي
sources:
  - work: kahhala
    at: 6/199
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/632
    for:
      - name
      - died
      - school
review:
  status: model-labelled
