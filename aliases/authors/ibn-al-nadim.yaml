id: ibn-al-nadim
name:
  ar: ابن النديم
  en: Ibn al-Nadim
died: about 380
prominence: 4
aliases:
  known-as:
    - النديم
  full:
    - محمد بن إسحاق بن محمد
  kunya:
    - أبو الفرج
  nisba:
    - الوراق
    - البغدادي
ids:
  shamela: 326
disagreements:
  - about: died
    shamela: 326
    reason: The catalogue has 438; he wrote the Fihrist in 377, and modern scholarship places his death in 380 or soon after.
review:
  status: model-labelled
