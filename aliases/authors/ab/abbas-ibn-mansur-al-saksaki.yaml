id: abbas-ibn-mansur-al-saksaki
name:
  ar: عباس بن منصور السكسكي
  en: Abbas ibn Mansur al-Saksaki
born: 616
died: 683
prominence: 2
school: shafii
fields:
  - theologian
  - jurist
regions:
  - yemen
aliases:
  full:
    - عباس بن منصور بن عباس
  kunya:
    - أبو الفضل
  nisba:
    - السكسكي
sources:
  - work: kahhala
    at: 5/65
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/437
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
