id: dawud-al-zahiri
name:
  ar: داود الظاهري
  en: Dawud al-Zahiri
died: 270
prominence: 3
aliases:
  full:
    - داود بن علي بن خلف
  kunya:
    - أبو سليمان
  nisba:
    - الظاهري
    - الأصبهاني
    - الأصفهاني
review:
  status: model-labelled
