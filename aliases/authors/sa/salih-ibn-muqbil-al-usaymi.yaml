id: salih-ibn-muqbil-al-usaymi
name:
  ar: صالح بن مقبل العصيمي
  en: Salih ibn Muqbil al-Usaymi
prominence: 1
ids:
  shamela: 1043
review:
  status: model-labelled
