id: al-kindi
name:
  ar: يعقوب بن إسحاق الكندي
  en: Ya'qub ibn Ishaq al-Kindi
died: about 256
prominence: 5
aliases:
  known-as:
    - الكندي
  full:
    - يعقوب بن إسحاق بن الصباح
  kunya:
    - أبو يوسف
  nisba:
    - الكندي
  epithet:
    - فيلسوف العرب
  exonym:
    - Alkindus
review:
  status: model-labelled
