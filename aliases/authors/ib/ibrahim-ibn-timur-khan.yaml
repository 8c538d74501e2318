id: ibrahim-ibn-timur-khan
name:
  ar: إبراهيم بن تيمور خان
  en: Ibrahim ibn Timur Khan
died: 1026
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن تيمور خان بن حمزة بن محمد
  nisba:
    - البسنوي
    - الرومي
sources:
  - work: kahhala
    at: 1/17
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/29
    for:
      - name
      - died
review:
  status: model-labelled
