id: ali-rida-balut
name:
  ar: علي رضا بلوط
  en: Ali Rida Balut
prominence: 1
regions:
  - anatolia
aliases:
  regional:
    - Ali Rıza Karabulut
ids:
  shamela: 2998
review:
  status: model-labelled
