id: mustafa-al-sibai
name:
  ar: مصطفى السباعي
  en: Mustafa al-Siba'i
died: 1384
prominence: 3
aliases:
  full:
    - مصطفى بن حسني
  nisba:
    - السباعي
ids:
  shamela: 2375
review:
  status: model-labelled
