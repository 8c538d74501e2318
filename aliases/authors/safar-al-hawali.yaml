id: safar-al-hawali
name:
  ar: سفر الحوالي
  en: Safar al-Hawali
prominence: 3
aliases:
  full:
    - سفر بن عبد الرحمن
  nisba:
    - الحوالي
ids:
  shamela: 171
review:
  status: model-labelled
