id: abbas-al-qummi
name:
  ar: عباس القمي
  en: Abbas al-Qummi
  translit: ʻAbbās al-Qummī
born: 1294
died: 1359
prominence: 3
school: jafari
tradition: twelver
fields:
  - traditionist
  - historian
regions:
  - iran
  - iraq
teachers:
  - husayn-al-nuri
aliases:
  known-as:
    - المحدث القمي
  full:
    - عباس بن محمد رضا
  nisba:
    - القمي
ids:
  openiti: 1359CabbasQummi
  lc: n80013464
review:
  status: model-labelled
