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
  - work: kahhala
    at: 13/280
    for:
      - name
      - died
  - work: hadiyya
    at: 2/567
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
