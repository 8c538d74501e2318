id: zakariyya-al-shirbini
name:
  ar: زكريا الشربيني
  en: Zakariyya al-Shirbini
prominence: 1
ids:
  shamela: 1641
review:
  status: model-labelled
