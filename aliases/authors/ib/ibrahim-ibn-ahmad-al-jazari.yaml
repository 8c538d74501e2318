id: ibrahim-ibn-ahmad-al-jazari
name:
  ar: إبراهيم بن أحمد الجزري
  en: Ibrahim ibn Ahmad al-Jazari
  translit: Ibrāhīm ibn Aḥmad al-Jazarī
died: 709
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - إبراهيم بن أحمد بن محمد
  kunya:
    - أبو إسحاق
  nisba:
    - الأنصاري
    - الخزرجي
sources:
  - work: kahhala
    at: 1/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/18
    for:
      - name
review:
  status: model-labelled
