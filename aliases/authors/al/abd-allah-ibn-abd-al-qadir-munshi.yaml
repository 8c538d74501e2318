id: abd-allah-ibn-abd-al-qadir-munshi
name:
  ar: عبد الله بن عبد القادر منشي
  en: Abd Allah ibn Abd al-Qadir Munshi
died: about 1271
prominence: 2
regions:
  - southeast-asia
aliases:
  regional:
    - Munshi Abdullah
review:
  status: model-labelled
