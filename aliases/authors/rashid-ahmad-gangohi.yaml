id: rashid-ahmad-gangohi
name:
  ar: رشيد أحمد الكنكوهي
  en: Rashid Ahmad Gangohi
died: 1323
prominence: 3
aliases:
  known-as:
    - الكنكوهي
    - رشيد الكنكوهي
    - Gangohi
  full:
    - رشيد أحمد بن هداية أحمد
  nisba:
    - الكنكوهي
    - الجنجوهي
    - الحنفي
ids:
  shamela: 3035
  openiti: 1323RashidAhmadGanguhi
  wikidata: Q3696193
review:
  status: model-labelled
