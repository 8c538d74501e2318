id: isa-al-sadi
name:
  ar: عيسى السعدي
  en: Isa al-Sa'di
prominence: 1
ids:
  shamela: 2710
review:
  status: model-labelled
