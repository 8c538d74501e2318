id: abd-al-rahman-ibn-dirham
name:
  ar: عبد الرحمن بن درهم
  en: Abd al-Rahman ibn Dirham
died: 1362
prominence: 1
aliases:
  full:
    - عبد الرحمن بن عبد الله بن أحمد بن درهم
ids:
  shamela: 1167
  openiti: 1362CabdRahmanIbnDirham
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
