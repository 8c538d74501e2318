id: al-suhayli
name:
  ar: السهيلي
  en: al-Suhayli
died: 581
prominence: 3
aliases:
  full:
    - عبد الرحمن بن عبد الله بن أحمد
  kunya:
    - أبو القاسم
    - أبو زيد
  nisba:
    - السهيلي
    - الخثعمي
    - الأندلسي
    - المالقي
ids:
  shamela: 394
  openiti: 0581AbuQasimSuhayli
  wikidata: Q4703267
review:
  status: model-labelled
