id: ibrahim-ibn-qurnas
name:
  ar: إبراهيم ابن قرناص
  en: Ibrahim Ibn Qurnas
died: 671
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - إبراهيم بن محمد بن هبة الله بن أحمد
  nisba:
    - الخزاعي
    - الحموي
sources:
  - work: kahhala
    at: 1/109
    for:
      - name
      - died
  - work: hadiyya
    at: 1/12
    for:
      - name
      - died
review:
  status: model-labelled
