id: aqa-rida-al-hamadani
name:
  ar: آقا رضا الهمداني
  en: Aqa Rida al-Hamadani
died: 1322
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - رضا بن محمد هادي
sources:
  - work: kahhala
    at: 4/164
    for:
      - aliases
      - died
review:
  status: model-labelled
