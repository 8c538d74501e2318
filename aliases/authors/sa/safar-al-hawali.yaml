id: safar-al-hawali
name:
  ar: سفر الحوالي
  en: Safar al-Hawali
  translit: Safar al-Ḥawālī
prominence: 3
tradition: sunni
fields:
  - theologian
regions:
  - hijaz
aliases:
  full:
    - سفر بن عبد الرحمن
  nisba:
    - الحوالي
ids:
  shamela: 171
review:
  status: model-labelled
