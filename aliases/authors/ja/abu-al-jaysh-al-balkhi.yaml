id: abu-al-jaysh-al-balkhi
name:
  ar: أبو الجيش البلخي
  en: Abu al-Jaysh al-Balkhi
  translit: Abū al-Jaysh al-Balkhī
died: 367
prominence: 1
tradition: twelver
fields:
  - theologian
aliases:
  full:
    - المظفر بن محمد بن أحمد
  nisba:
    - الخراساني
sources:
  - work: kahhala
    at: 12/300
    for:
      - name
  - work: hadiyya
    at: 2/463
    for:
      - name
      - died
review:
  status: model-labelled
