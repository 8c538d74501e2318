id: ismail-al-jazari
name:
  ar: بديع الزمان الجزري
  en: Badi al-Zaman al-Jazari
  translit: Badīʻ al-Zamān al-Jazarī
died: about 602
prominence: 4
regions:
  - jazira
aliases:
  known-as:
    - الجزري
    - إسماعيل الجزري
  full:
    - إسماعيل بن الرزاز
  kunya:
    - أبو العز
  laqab:
    - بديع الزمان
  nisba:
    - الجزري
ids:
  viaf: "24833829"
note: Engineer at the Artuqid court, known for his book of machines and automata.
review:
  status: model-labelled
