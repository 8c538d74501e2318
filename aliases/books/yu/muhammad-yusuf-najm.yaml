- id: fann-al-maqala
  name:
    ar: فن المقالة
    en: Fann al-Maqala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8497
      publisher: دار صادر
      place: بيروت
      year: 1996 CE
  review:
    status: model-labelled
