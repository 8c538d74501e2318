id: yusuf-al-badii
name:
  ar: يوسف البديعي
  en: Yusuf al-Badi'i
died: 1073
prominence: 1
aliases:
  nisba:
    - الدمشقي
ids:
  shamela: 877
  openiti: 1073YusufBadiciDimashqi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
