id: baqi-ibn-makhlad
name:
  ar: بقي بن مخلد
  en: Baqi ibn Makhlad
died: 276
prominence: 3
aliases:
  full:
    - بقي بن مخلد بن يزيد
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الأندلسي
    - القرطبي
ids:
  shamela: 297
  openiti: 0276IbnMukhalladQurtubi
  wikidata: Q12198825
review:
  status: model-labelled
