id: abd-al-jawad-al-kayyali
name:
  ar: عبد الجواد الكيالي
  en: Abd al-Jawad al-Kayyali
born: 1109
died: 1192
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد الجواد بن أحمد بن عبد الكريم بن أحمد
  nisba:
    - السرميني
    - الحلبي
    - الكيالي
    - الرفاعي
sources:
  - work: kahhala
    at: 5/85
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/502
    for:
      - name
      - born
      - died
review:
  status: model-labelled
