id: yahya-ibn-ibrahim-ibn-al-amak
name:
  ar: يحيى بن إبراهيم ابن العمك
  en: Yahya ibn Ibrahim Ibn al-Amak
died: 670
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - yemen
aliases:
  full:
    - يحيى بن إبراهيم
  kunya:
    - أبو علي
sources:
  - work: kahhala
    at: 13/181
    for:
      - name
      - died
review:
  status: model-labelled
