id: abd-allah-ibn-abd-al-muhsin-al-turki
name:
  ar: عبد الله بن عبد المحسن التركي
  en: Abd Allah ibn Abd al-Muhsin al-Turki
prominence: 2
regions:
  - arabia
aliases:
  known-as:
    - عبد الله التركي
ids:
  shamela: 164
review:
  status: model-labelled
