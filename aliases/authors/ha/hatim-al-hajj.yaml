id: hatim-al-hajj
name:
  ar: حاتم الحاج
  en: Hatim al-Hajj
prominence: 1
ids:
  shamela: 3144
review:
  status: model-labelled
