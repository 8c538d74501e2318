id: al-muhaqqiq-al-hilli
name:
  ar: المحقق الحلي
  en: al-Muhaqqiq al-Hilli
died: 676
prominence: 3
aliases:
  known-as:
    - الحلي
    - المحقق الأول
  full:
    - جعفر بن الحسن بن يحيى بن سعيد
  kunya:
    - أبو القاسم
  laqab:
    - نجم الدين
  nisba:
    - الحلي
    - الهذلي
review:
  status: model-labelled
