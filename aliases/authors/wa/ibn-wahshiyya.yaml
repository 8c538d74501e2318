id: ibn-wahshiyya
name:
  ar: ابن وحشية
  en: Ibn Wahshiyya
  translit: Ibn Waḥshīyah
died: about 318
prominence: 3
fields:
  - alchemist
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو بكر
ids:
  viaf: "88345338"
sources:
  - work: ibn-al-nadim
    at: "372"
    for:
      - name
review:
  status: model-labelled
