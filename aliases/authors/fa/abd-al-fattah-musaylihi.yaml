id: abd-al-fattah-musaylihi
name:
  ar: عبد الفتاح مصيلحي
  en: Abd al-Fattah Musaylihi
prominence: 1
ids:
  shamela: 1373
review:
  status: model-labelled
