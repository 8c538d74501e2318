id: abd-al-jawad-al-mahalli
name:
  ar: عبد الجواد المحلي
  en: Abd al-Jawad al-Mahalli
born: 1057
died: 1097
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - عبد الجواد بن القاسم بن محمد
  nisba:
    - المحلي
    - المصري
sources:
  - work: kahhala
    at: 5/86
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/501
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
