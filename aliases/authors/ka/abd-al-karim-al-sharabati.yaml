id: abd-al-karim-al-sharabati
name:
  ar: عبد الكريم الشراباتي
  en: Abd al-Karim al-Sharabati
born: 1106
died: 1178
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عبد الكريم بن أحمد بن علوان بن عبد الله
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 5/313
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/613
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
