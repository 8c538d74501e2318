id: dhib-al-qahtani
name:
  ar: ذيب القحطاني
  en: Dhib al-Qahtani
prominence: 1
aliases:
  nisba:
    - القحطاني
ids:
  shamela: 2128
review:
  status: model-labelled
