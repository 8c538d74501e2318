id: jamal-al-din-al-matari
name:
  ar: جمال الدين المطري
  en: Jamal al-Din al-Matari
born: 671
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
  - work: kahhala
    at: 8/257
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/150
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
