id: other-sciences
name:
  ar: علوم أخرى
  en: Other Sciences
  translit: Ulum Ukhra
prominence: 1
aliases:
  known-as:
    - Other subjects
ids:
  shamela: 40
review:
  status: model-labelled
