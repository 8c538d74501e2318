id: umar-al-urdi
name:
  ar: عمر العرضي
  en: Umar al-Urdi
born: 950
died: 1024
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - syria
aliases:
  full:
    - عمر بن عبد الوهاب بن إبراهيم بن محمود
  nisba:
    - العرضي
    - الحلبي
    - القادري
sources:
  - work: kahhala
    at: 7/296
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/796
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
