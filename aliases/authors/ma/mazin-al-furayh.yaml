id: mazin-al-furayh
name:
  ar: مازن الفريح
  en: Mazin al-Furayh
prominence: 1
ids:
  shamela: 964
review:
  status: model-labelled
