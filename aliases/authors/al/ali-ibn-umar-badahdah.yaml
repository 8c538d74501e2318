id: ali-ibn-umar-badahdah
name:
  ar: علي بن عمر بادحدح
  en: Ali ibn Umar Badahdah
prominence: 1
ids:
  shamela: 1031
review:
  status: model-labelled
