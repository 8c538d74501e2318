id: ibn-himmat-al-dimashqi
name:
  ar: ابن همات الدمشقي
  en: Ibn Himmat al-Dimashqi
died: 1175
prominence: 1
aliases:
  full:
    - محمد بن حسن
ids:
  shamela: 3159
sources:
  - work: hadiyya
    at: 2/333
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
