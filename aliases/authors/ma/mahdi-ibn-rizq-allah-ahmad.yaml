id: mahdi-ibn-rizq-allah-ahmad
name:
  ar: مهدي بن رزق الله أحمد
  en: Mahdi ibn Rizq Allah Ahmad
prominence: 2
aliases:
  known-as:
    - مهدي رزق الله
ids:
  shamela: 1652
review:
  status: model-labelled
