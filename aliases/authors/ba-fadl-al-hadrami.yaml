id: ba-fadl-al-hadrami
name:
  ar: بافضل الحضرمي
  en: Bafadl al-Hadrami
died: 918
prominence: 3
aliases:
  known-as:
    - بافضل
  full:
    - عبد الله بن عبد الرحمن بن أبي بكر
  nisba:
    - بافضل
    - الحضرمي
    - الشافعي
ids:
  shamela: 1677
  openiti: 0918BafadlHadrami
  wikidata: Q25454520
review:
  status: model-labelled
