id: jamal-al-din-al-matari
name:
  ar: جمال الدين المطري
  en: Jamal al-Din al-Matari
died: 741
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - محمد بن أحمد
ids:
  shamela: 961
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
