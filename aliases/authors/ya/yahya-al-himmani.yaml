id: yahya-al-himmani
name:
  ar: يحيى الحماني
  en: Yahya al-Himmani
died: 228
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - يحيى بن عبد الحميد
  kunya:
    - أبو زكريا
  nisba:
    - الحماني
    - الكوفي
sources:
  - work: kahhala
    at: 13/205
    for:
      - name
      - died
  - work: hadiyya
    at: 2/514
    for:
      - name
      - died
review:
  status: model-labelled
