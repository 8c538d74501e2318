id: abd-al-rahman-ibn-mahdi
name:
  ar: عبد الرحمن بن مهدي
  en: Abd al-Rahman ibn Mahdi
  translit: ʻAbd al-Raḥmān ibn Mahdī
born: 135
died: 198
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - ابن مهدي
  kunya:
    - أبو سعيد
ids:
  tdv: abdurrahman-b-mehdi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
