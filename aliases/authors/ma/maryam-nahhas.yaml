id: maryam-nahhas
name:
  ar: مريم نحاس
  en: Maryam Nahhas
  translit: Maryam Naḥḥās
born: 1272
died: 1305
prominence: 1
fields:
  - historian
aliases:
  full:
    - مريم بنت جبرائيل
  nisba:
    - الطرابلسية
sources:
  - work: kahhala
    at: 12/222
    for:
      - name
      - born
      - died
review:
  status: model-labelled
