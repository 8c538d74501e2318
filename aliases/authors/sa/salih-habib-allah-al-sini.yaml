id: salih-habib-allah-al-sini
name:
  ar: صالح حبيب الله الصيني
  en: Salih Habib Allah al-Sini
prominence: 1
ids:
  shamela: 481
review:
  status: model-labelled
