id: ibn-wahshiyya
name:
  ar: ابن وحشية
  en: Ibn Wahshiyya
  translit: Ibn Waḥshīyah
died: about 318
prominence: 3
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو بكر
ids:
  viaf: "88345338"
review:
  status: model-labelled
