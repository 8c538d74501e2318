id: ali-juma
name:
  ar: علي جمعة
  en: Ali Jum'a
died: living
prominence: 3
aliases:
  known-as:
    - Ali Gomaa
  full:
    - علي جمعة محمد عبد الوهاب
ids:
  shamela: 586
review:
  status: model-labelled
