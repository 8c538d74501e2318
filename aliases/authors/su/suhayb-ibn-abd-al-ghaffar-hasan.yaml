id: suhayb-ibn-abd-al-ghaffar-hasan
name:
  ar: صهيب بن عبد الغفار حسن
  en: Suhayb ibn Abd al-Ghaffar Hasan
prominence: 1
ids:
  shamela: 2043
review:
  status: model-labelled
