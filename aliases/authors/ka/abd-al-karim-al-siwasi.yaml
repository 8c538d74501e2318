id: abd-al-karim-al-siwasi
name:
  ar: عبد الكريم السيواسي
  en: Abd al-Karim al-Siwasi
died: 1049
prominence: 1
school: hanafi
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - عبد الكريم بن عبد الله
  nisba:
    - السيواسي
sources:
  - work: kahhala
    at: 5/318
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/612
    for:
      - name
      - died
      - school
review:
  status: model-labelled
