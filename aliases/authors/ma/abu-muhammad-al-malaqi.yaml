id: abu-muhammad-al-malaqi
name:
  ar: أبو محمد المالقي
  en: Abu Muhammad al-Malaqi
died: 705
prominence: 1
regions:
  - andalus
aliases:
  full:
    - عبد الواحد بن محمد
ids:
  shamela: 2797
  openiti: 0705AbuMuhammadMalaqi
sources:
  - work: kahhala
    at: 6/212
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
