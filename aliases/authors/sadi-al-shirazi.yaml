id: sadi-al-shirazi
name:
  ar: سعدي الشيرازي
  en: Sa'di al-Shirazi
died: about 691
prominence: 5
aliases:
  known-as:
    - الشيخ سعدي
    - Saadi Shirazi
    - Saadi of Shiraz
  full:
    - مصلح بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - مصلح الدين
    - مشرف الدين
  nisba:
    - الشيرازي
review:
  status: model-labelled
