id: al-uthmani-al-dibaji
name:
  ar: العثماني الديباجي
  en: al-Uthmani al-Dibaji
died: 572
prominence: 1
aliases:
  full:
    - عبد الله بن عبد الرحمن بن يحيى بن إسماعيل
  kunya:
    - أبو محمد
  nisba:
    - العثماني
    - الديباجي
ids:
  shamela: 1304
  openiti: 0572CuthmaniDibaji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
