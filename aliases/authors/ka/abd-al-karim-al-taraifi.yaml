id: abd-al-karim-al-taraifi
name:
  ar: عبد الكريم الطرائفي
  en: Abd al-Karim al-Tara'ifi
died: about 853
prominence: 1
fields:
  - poet
aliases:
  full:
    - عبد الكريم بن ضرغام
sources:
  - work: kahhala
    at: 5/316
    for:
      - name
      - died
  - work: hadiyya
    at: 1/611
    for:
      - name
  - work: fihrist
    at: person_41726327
    for:
      - name
review:
  status: model-labelled
