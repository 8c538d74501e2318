id: sadid-al-din-al-kashghari
name:
  ar: سديد الدين الكاشغري
  en: Sadid al-Din al-Kashghari
died: 705
prominence: 2
aliases:
  full:
    - محمد بن محمد
  laqab:
    - سديد الدين
  nisba:
    - الكاشغري
    - الحنفي
ids:
  tdv: kasgari
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
