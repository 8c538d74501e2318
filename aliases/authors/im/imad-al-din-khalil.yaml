id: imad-al-din-khalil
name:
  ar: عماد الدين خليل
  en: Imad al-Din Khalil
prominence: 2
regions:
  - iraq
ids:
  shamela: 1374
review:
  status: model-labelled
