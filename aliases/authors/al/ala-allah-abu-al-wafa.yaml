id: ala-allah-abu-al-wafa
name:
  ar: على الله أبو الوفا
  en: Ala Allah Abu al-Wafa
prominence: 1
ids:
  shamela: 2496
review:
  status: model-labelled
