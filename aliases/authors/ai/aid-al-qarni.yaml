id: aid-al-qarni
name:
  ar: عائض القرني
  en: A'id al-Qarni
  translit: ʻĀʼiḍ al-Qarnī
born: about 1379
died: living
prominence: 3
tradition: sunni
fields:
  - preacher
regions:
  - arabia
aliases:
  full:
    - عائض بن عبد الله
  nisba:
    - القرني
ids:
  shamela: 981
review:
  status: model-labelled
