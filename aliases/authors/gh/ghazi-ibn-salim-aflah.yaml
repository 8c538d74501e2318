id: ghazi-ibn-salim-aflah
name:
  ar: غازي بن سالم أفلح
  en: Ghazi ibn Salim Aflah
prominence: 1
ids:
  shamela: 467
review:
  status: model-labelled
