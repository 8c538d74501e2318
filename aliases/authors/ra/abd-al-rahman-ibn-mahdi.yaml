id: abd-al-rahman-ibn-mahdi
name:
  ar: عبد الرحمن بن مهدي
  en: Abd al-Rahman ibn Mahdi
  translit: ʻAbd al-Raḥmān ibn Mahdī
born: 135
died: 198
prominence: 3
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن مهدي
  full:
    - عبد الرحمن بن مهدي بن حسان
  kunya:
    - أبو سعيد
ids:
  tdv: abdurrahman-b-mehdi
sources:
  - work: kahhala
    at: 5/196
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: abdurrahman-b-mehdi
    for:
      - name
      - died
review:
  status: model-labelled
