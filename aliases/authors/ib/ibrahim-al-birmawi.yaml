id: ibrahim-al-birmawi
name:
  ar: إبراهيم البرماوي
  en: Ibrahim al-Birmawi
  translit: Ibrāhīm al-Birmāwī
died: 1106
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمد بن أحمد
  laqab:
    - برهان الدين
  nisba:
    - الأنصاري
ids:
  tdv: birmavi-ibrahim-b-muhammed
sources:
  - work: kahhala
    at: 1/85
    for:
      - name
  - work: hadiyya
    at: 1/36
    for:
      - name
      - died
  - work: tdv
    at: birmavi-ibrahim-b-muhammed
    for:
      - name
      - died
  - work: fihrist
    at: person_299440862
    for:
      - name
review:
  status: model-labelled
