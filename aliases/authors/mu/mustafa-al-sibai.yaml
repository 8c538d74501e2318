id: mustafa-al-sibai
name:
  ar: مصطفى السباعي
  en: Mustafa al-Siba'i
  translit: Muṣṭafá al-Sibāʻī
born: about 1333
died: 1384
prominence: 3
tradition: sunni
fields:
  - traditionist
  - jurist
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
  tdv: mustafa-es-sibai
sources:
  - work: tdv
    at: mustafa-es-sibai
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
