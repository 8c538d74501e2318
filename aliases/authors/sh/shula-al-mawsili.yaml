id: shula-al-mawsili
name:
  ar: شعلة الموصلي
  en: Shu'la al-Mawsili
  translit: Shuʻlah al-Mawṣilī
born: 623
died: 656
prominence: 2
school: hanbali
fields:
  - reciter
regions:
  - jazira
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  tdv: muhammed-sule
sources:
  - work: kahhala
    at: 8/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/126
    for:
      - name
      - died
  - work: tdv
    at: muhammed-sule
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90041919
    for:
      - name
review:
  status: model-labelled
