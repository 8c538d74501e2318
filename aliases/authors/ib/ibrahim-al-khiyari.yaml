id: ibrahim-al-khiyari
name:
  ar: إبراهيم الخياري
  en: Ibrahim al-Khiyari
born: 1037
died: 1083
prominence: 2
school: shafii
fields:
  - traveller
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن عبد الرحمن بن علي بن موسى بن خضر
  nisba:
    - الخياري
    - المدني
sources:
  - work: kahhala
    at: 1/46
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/33
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
