id: urwa-ibn-hizam
name:
  ar: عروة بن حزام
  en: Urwa ibn Hizam
  translit: ʻUrwah ibn Ḥizām
died: about 30
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - عروة بن حزام بن مهاجر
  nisba:
    - العذري
ids:
  openiti: 0030CurwaIbnHizam
sources:
  - work: openiti
    at: 0030CurwaIbnHizam
    for:
      - name
review:
  status: model-labelled
