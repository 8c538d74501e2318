id: ibn-al-abbar-al-khawlani
name:
  ar: ابن الأبار الخولاني
  en: Ibn al-Abbar al-Khawlani
  translit: Ibn al-Abbār al-Khawlānī
died: 433
prominence: 1
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن الأبار
  full:
    - أحمد بن محمد
  kunya:
    - أبو جعفر
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 2/100
    for:
      - name
      - died
  - work: hadiyya
    at: 1/75
    for:
      - name
      - died
review:
  status: model-labelled
