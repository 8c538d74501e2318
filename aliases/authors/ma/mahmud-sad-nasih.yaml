id: mahmud-sad-nasih
name:
  ar: محمود سعد ناصح
  en: Mahmud Sa'd Nasih
prominence: 1
ids:
  shamela: 2308
review:
  status: model-labelled
