id: ismail-al-jazari
name:
  ar: بديع الزمان الجزري
  en: Badi al-Zaman al-Jazari
died: about 602
prominence: 4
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
review:
  status: model-labelled
