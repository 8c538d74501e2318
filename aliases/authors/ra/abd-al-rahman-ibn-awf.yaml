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
  full:
    - عبد الرحمن بن عوف بن عبد عوف
  kunya:
    - أبو محمد
  nisba:
    - الزهري
ids:
  tdv: abdurrahman-b-avf
sources:
  - work: taqrib
    at: "3973"
    for:
      - name
      - aliases
  - work: tdv
    at: abdurrahman-b-avf
    for:
      - name
      - died
review:
  status: model-labelled
