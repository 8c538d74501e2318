id: anas-ibn-adil-al-yatama
name:
  ar: أنس بن عادل اليتامى
  en: Anas ibn Adil al-Yatama
prominence: 1
ids:
  shamela: 2989
review:
  status: model-labelled
