id: abd-al-aziz-ibn-abd-allah-al-al-shaykh
name:
  ar: عبد العزيز بن عبد الله آل الشيخ
  en: Abd al-Aziz ibn Abd Allah Al al-Shaykh
prominence: 2
regions:
  - najd
aliases:
  known-as:
    - عبد العزيز آل الشيخ
ids:
  shamela: 1068
review:
  status: model-labelled
