id: ahmad-rida-al-amili
name:
  ar: أحمد رضا العاملي
  en: Ahmad Rida al-Amili
died: 1372
prominence: 2
regions:
  - syria
aliases:
  full:
    - أحمد بن إبراهيم بن حسين
ids:
  shamela: 2883
  viaf: "97055208"
sources:
  - work: kahhala
    at: 1/136
    for:
      - name
      - aliases
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
