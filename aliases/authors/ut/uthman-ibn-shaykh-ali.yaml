id: uthman-ibn-shaykh-ali
name:
  ar: عثمان بن شيخ علي
  en: Uthman ibn Shaykh Ali
prominence: 1
ids:
  shamela: 956
review:
  status: model-labelled
