id: yahya-ibn-hudhayl-al-tujibi
name:
  ar: يحيى بن هذيل التجيبي
  en: Yahya ibn Hudhayl al-Tujibi
died: 753
prominence: 1
fields:
  - physician
  - poet
regions:
  - andalus
aliases:
  full:
    - يحيى بن أحمد بن إبراهيم بن هذيل
  kunya:
    - أبو زكريا
  nisba:
    - التجيبي
    - الغرناطي
sources:
  - work: kahhala
    at: 13/182
    for:
      - name
      - died
review:
  status: model-labelled
