id: ibrahim-ibn-ahmad-al-raqqi
name:
  ar: إبراهيم بن أحمد الرقي
  en: Ibrahim ibn Ahmad al-Raqqi
  translit: Ibrāhīm ibn Aḥmad al-Raqqī
died: 703
prominence: 1
school: hanbali
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - إبراهيم بن أحمد بن محمد
  kunya:
    - أبو إسحاق
  laqab:
    - برهان الدين
sources:
  - work: kahhala
    at: 1/9
    for:
      - name
      - died
  - work: hadiyya
    at: 1/13
    for:
      - name
      - died
review:
  status: model-labelled
