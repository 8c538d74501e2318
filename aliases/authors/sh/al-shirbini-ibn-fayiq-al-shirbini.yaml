id: al-shirbini-ibn-fayiq-al-shirbini
name:
  ar: الشربيني بن فايق الشربيني
  en: al-Shirbini ibn Fayiq al-Shirbini
prominence: 1
ids:
  shamela: 2993
review:
  status: model-labelled
