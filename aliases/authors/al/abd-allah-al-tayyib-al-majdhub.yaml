id: abd-allah-al-tayyib-al-majdhub
name:
  ar: عبد الله الطيب المجذوب
  en: Abd Allah al-Tayyib al-Majdhub
died: 1424
prominence: 2
aliases:
  known-as:
    - عبد الله الطيب
ids:
  shamela: 3030
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
