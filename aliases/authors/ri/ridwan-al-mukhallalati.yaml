id: ridwan-al-mukhallalati
name:
  ar: رضوان المخللاتي
  en: Ridwan al-Mukhallalati
died: 1311
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - رضوان بن محمد بن سليمان
  kunya:
    - أبو عيد
sources:
  - work: kahhala
    at: 4/165
    for:
      - name
      - died
review:
  status: model-labelled
