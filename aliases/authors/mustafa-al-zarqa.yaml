id: mustafa-al-zarqa
name:
  ar: مصطفى الزرقا
  en: Mustafa al-Zarqa
died: 1420
prominence: 3
aliases:
  known-as:
    - مصطفى أحمد الزرقا
  full:
    - مصطفى بن أحمد بن محمد
  nisba:
    - الزرقا
    - الحلبي
review:
  status: model-labelled
