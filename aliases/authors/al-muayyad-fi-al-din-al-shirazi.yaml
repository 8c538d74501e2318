id: al-muayyad-fi-al-din-al-shirazi
name:
  ar: المؤيد في الدين الشيرازي
  en: al-Mu'ayyad fi al-Din al-Shirazi
died: 470
prominence: 2
aliases:
  full:
    - هبة الله بن موسى بن داود
  kunya:
    - أبو نصر
  laqab:
    - المؤيد في الدين
  nisba:
    - الشيرازي
review:
  status: model-labelled
