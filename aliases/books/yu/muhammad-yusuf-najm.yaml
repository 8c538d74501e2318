- id: fann-al-maqala
  name:
    ar: فن المقالة
    en: Fann al-Maqala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8497
  review:
    status: model-labelled
