id: al-hadira
name:
  ar: الحادرة
  en: al-Hadira
  translit: al-Ḥādirah
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - قطبة بن أوس بن محصن
sources:
  - work: openiti
    at: 0005Hadira
    for:
      - name
review:
  status: model-labelled
