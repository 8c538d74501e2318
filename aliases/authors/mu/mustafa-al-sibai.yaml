id: mustafa-al-sibai
name:
  ar: مصطفى السباعي
  en: Mustafa al-Siba'i
  translit: Muṣṭafá al-Sibāʻī
born: about 1333
died: 1384
prominence: 3
tradition: sunni
regions:
  - syria
aliases:
  full:
    - مصطفى بن حسني
  nisba:
    - السباعي
ids:
  shamela: 2375
  lc: n82027795
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
