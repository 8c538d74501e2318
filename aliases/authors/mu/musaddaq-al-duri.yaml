id: musaddaq-al-duri
name:
  ar: مصدق الدوري
  en: Musaddaq al-Duri
prominence: 1
ids:
  shamela: 2647
review:
  status: model-labelled
