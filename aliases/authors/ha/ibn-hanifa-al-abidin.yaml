id: ibn-hanifa-al-abidin
name:
  ar: ابن حنيفة العابدين
  en: Ibn Hanifa al-Abidin
prominence: 1
regions:
  - maghrib
ids:
  shamela: 2839
review:
  status: model-labelled
