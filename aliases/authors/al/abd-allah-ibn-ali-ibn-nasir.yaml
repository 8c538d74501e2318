id: abd-allah-ibn-ali-ibn-nasir
name:
  ar: عبد الله بن علي بن ناصر
  en: Abd Allah ibn Ali ibn Nasir
died: about 1235
prominence: 2
regions:
  - east-africa
review:
  status: model-labelled
