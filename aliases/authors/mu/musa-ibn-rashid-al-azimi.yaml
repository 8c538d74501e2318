id: musa-ibn-rashid-al-azimi
name:
  ar: موسى بن راشد العازمي
  en: Musa ibn Rashid al-Azimi
prominence: 2
aliases:
  known-as:
    - موسى العازمي
  nisba:
    - العازمي
ids:
  shamela: 2905
review:
  status: model-labelled
