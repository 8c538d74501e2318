id: salih-ibn-abd-allah-al-furayh
name:
  ar: صالح بن عبد الله الفريح
  en: Salih ibn Abd Allah al-Furayh
prominence: 1
ids:
  shamela: 1797
review:
  status: model-labelled
