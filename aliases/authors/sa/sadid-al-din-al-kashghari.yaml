id: sadid-al-din-al-kashghari
name:
  ar: سديد الدين الكاشغري
  en: Sadid al-Din al-Kashghari
died: 705
prominence: 2
school: hanafi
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
  - work: hadiyya
    at: 2/140
    for:
      - name
      - died
      - school
  - work: tdv
    at: kasgari
    for:
      - died
review:
  status: model-labelled
