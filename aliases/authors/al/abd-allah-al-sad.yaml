id: abd-allah-al-sad
name:
  ar: عبد الله السعد
  en: Abd Allah al-Sa'd
prominence: 2
regions:
  - najd
aliases:
  full:
    - عبد الله بن عبد الرحمن
ids:
  shamela: 2322
review:
  status: model-labelled
