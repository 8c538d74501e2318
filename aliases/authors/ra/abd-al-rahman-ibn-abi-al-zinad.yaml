id: abd-al-rahman-ibn-abi-al-zinad
name:
  ar: عبد الرحمن بن أبي الزناد
  en: Abd al-Rahman ibn Abi al-Zinad
  translit: ʻAbd al-Raḥmān ibn Abī al-Zinād
born: 100
died: 174
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
  - iraq
aliases:
  known-as:
    - ابن أبي الزناد
  full:
    - عبد الرحمن بن عبد الله بن ذكوان
  kunya:
    - أبو محمد
  nisba:
    - المدني
ids:
  tdv: abdurrahman-b-ebuz-zinad
sources:
  - work: kahhala
    at: 5/149
    for:
      - name
      - died
  - work: hadiyya
    at: 1/512
    for:
      - name
      - died
  - work: tdv
    at: abdurrahman-b-ebuz-zinad
    for:
      - name
      - born
      - died
review:
  status: model-labelled
