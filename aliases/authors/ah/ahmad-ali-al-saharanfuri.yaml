id: ahmad-ali-al-saharanfuri
name:
  ar: أحمد علي السهارنفوري
  en: Ahmad Ali al-Saharanfuri
died: 1297
prominence: 2
school: hanafi
aliases:
  full:
    - أحمد علي بن لطف الله
  nisba:
    - السهارنفوري
    - الحنفي
  regional:
    - Ahmad Ali Saharanpuri
ids:
  shamela: 1278
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
