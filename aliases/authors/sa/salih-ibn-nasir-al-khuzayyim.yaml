id: salih-ibn-nasir-al-khuzayyim
name:
  ar: صالح بن ناصر الخزيم
  en: Salih ibn Nasir al-Khuzayyim
died: 1418
prominence: 1
ids:
  shamela: 976
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
