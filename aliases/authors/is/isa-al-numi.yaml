id: isa-al-numi
name:
  ar: عيسى النعمي
  en: Isa al-Nu'mi
prominence: 1
aliases:
  nisba:
    - النعمي
ids:
  shamela: 3096
review:
  status: model-labelled
