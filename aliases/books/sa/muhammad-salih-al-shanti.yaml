- id: fann-al-tahrir-al-arabi
  name:
    ar: فن التحرير العربي
    en: Fann al-Tahrir al-Arabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 2037
  review:
    status: model-labelled
