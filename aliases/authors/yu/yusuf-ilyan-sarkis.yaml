id: yusuf-ilyan-sarkis
name:
  ar: يوسف إليان سركيس
  en: Yusuf Ilyan Sarkis
died: 1351
prominence: 2
ids:
  shamela: 329
  openiti: 1351YusufIlyanSarkis
  wikidata: Q3184898
  lc: nr90002614
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
