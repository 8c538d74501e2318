id: mustafa-al-zarqa
name:
  ar: مصطفى الزرقا
  en: Mustafa al-Zarqa
  translit: Muṣṭafá al-Zarqā
born: about 1322
died: 1420
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - syria
teachers:
  - ahmad-al-zarqa
aliases:
  known-as:
    - مصطفى أحمد الزرقا
  full:
    - مصطفى بن أحمد بن محمد
  nisba:
    - الزرقا
    - الحلبي
ids:
  openiti: 1420MustafaAhmadZarqa
  tdv: zerka-mustafa-ahmed
sources:
  - work: tdv
    at: zerka-mustafa-ahmed
    for:
      - name
review:
  status: model-labelled
