id: radi-al-din-ibn-tawus
name:
  ar: ابن طاووس
  en: Ibn Tawus
died: 664
prominence: 3
aliases:
  known-as:
    - السيد ابن طاووس
    - ابن طاوس
  full:
    - علي بن موسى بن جعفر
  kunya:
    - أبو القاسم
  laqab:
    - رضي الدين
  nisba:
    - الحلي
    - الحسني
review:
  status: model-labelled
