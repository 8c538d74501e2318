id: yusuf-ilyan-sarkis
name:
  ar: يوسف إليان سركيس
  en: Yusuf Ilyan Sarkis
born: 1272
died: 1351
prominence: 2
aliases:
  full:
    - يوسف بن إليان بن موسى
ids:
  shamela: 329
  openiti: 1351YusufIlyanSarkis
  wikidata: Q3184898
  lc: nr90002614
  tdv: serkis-yusuf-ilyan
sources:
  - work: kahhala
    at: 13/278
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: serkis-yusuf-ilyan
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
