id: sulayman-al-sawla
name:
  ar: سليمان الصولة
  en: Sulayman al-Sawla
  translit: Sulaymān al-Ṣawlah
born: 1229
died: 1317
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - سليمان بن إبراهيم
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/251
    for:
      - name
      - born
      - died
review:
  status: model-labelled
