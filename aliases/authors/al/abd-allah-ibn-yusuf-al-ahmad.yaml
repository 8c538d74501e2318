id: abd-allah-ibn-yusuf-al-ahmad
name:
  ar: عبد الله بن يوسف بن عبد الله الأحمد
  en: Abd Allah ibn Yusuf al-Ahmad
prominence: 1
ids:
  shamela: 3053
review:
  status: model-labelled
