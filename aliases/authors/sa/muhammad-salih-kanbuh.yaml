id: muhammad-salih-kanbuh
name:
  ar: محمد صالح كنبوه
  en: Muhammad Salih Kanbuh
prominence: 2
regions:
  - south-asia
review:
  status: model-labelled
