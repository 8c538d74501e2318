id: abd-al-rahman-ibn-awf
name:
  ar: عبد الرحمن بن عوف
  en: Abd al-Rahman ibn Awf
  translit: ʻAbd al-Raḥmān ibn ʻAwf
died: 32
prominence: 4
regions:
  - hijaz
aliases:
  kunya:
    - أبو محمد
  nisba:
    - الزهري
ids:
  tdv: abdurrahman-b-avf
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
