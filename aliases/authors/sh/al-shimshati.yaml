id: al-shimshati
name:
  ar: الشمشاطي
  en: al-Shimshati
died: after 377
prominence: 1
aliases:
  full:
    - علي بن محمد بن المطهر
  kunya:
    - أبو الحسن
  nisba:
    - العدوي
ids:
  shamela: 823
  openiti: 0377IbnMuhammadShimshati
sources:
  - work: kahhala
    at: 7/203
    for:
      - name
    says:
      died: alive in 377
  - work: hadiyya
    at: 1/682
    for:
      - name
    says:
      died: 380
  - work: shamela
    says:
      died: 377
review:
  status: model-labelled
