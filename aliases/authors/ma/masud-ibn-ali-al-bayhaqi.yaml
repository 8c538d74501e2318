id: masud-ibn-ali-al-bayhaqi
name:
  ar: مسعود بن علي البيهقي
  en: Mas'ud ibn Ali al-Bayhaqi
  translit: Masʻūd ibn ʻAlī al-Bayhaqī
died: 544
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - مسعود بن علي بن أحمد
  kunya:
    - أبو المحاسن
sources:
  - work: kahhala
    at: 12/227
    for:
      - name
      - died
  - work: hadiyya
    at: 2/428
    for:
      - name
      - died
review:
  status: model-labelled
