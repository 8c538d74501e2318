id: abd-al-karim-al-tarani
name:
  ar: عبد الكريم الطاراني
  en: Abd al-Karim al-Tarani
died: 1041
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الكريم بن محمود بن أحمد
  nisba:
    - البعلي
    - الدمشقي
    - الطاراني
    - الميقاتي
sources:
  - work: kahhala
    at: 6/5
    for:
      - name
      - died
  - work: hadiyya
    at: 1/612
    for:
      - name
      - died
review:
  status: model-labelled
