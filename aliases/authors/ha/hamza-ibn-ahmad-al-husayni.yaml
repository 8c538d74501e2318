id: hamza-ibn-ahmad-al-husayni
name:
  ar: حمزة بن أحمد الحسيني
  en: Hamza ibn Ahmad al-Husayni
  translit: Ḥamzah ibn Aḥmad al-Ḥusaynī
died: 874
prominence: 1
school: shafii
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - حمزة بن أحمد بن علي
  laqab:
    - عز الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/77
    for:
      - name
      - died
  - work: hadiyya
    at: 1/337
    for:
      - name
      - died
review:
  status: model-labelled
