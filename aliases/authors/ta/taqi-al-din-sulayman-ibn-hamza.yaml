id: taqi-al-din-sulayman-ibn-hamza
name:
  ar: تقي الدين سليمان بن حمزة
  en: Taqi al-Din Sulayman ibn Hamza
born: 628
died: 715
prominence: 2
school: hanbali
fields:
  - jurist
  - traditionist
regions:
  - syria
aliases:
  full:
    - سليمان بن حمزة بن أحمد بن عمر
  laqab:
    - تقي الدين
  nisba:
    - المقدسي
    - الدمشقي
sources:
  - work: kahhala
    at: 4/259
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
