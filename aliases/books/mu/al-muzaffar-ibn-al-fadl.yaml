- id: nadrat-al-ighrid-fi-nusrat-al-qarid
  name:
    ar: نضرة الإغريض في نصرة القريض
    en: Nadrat al-Ighrid fi Nusrat al-Qarid
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 629
  review:
    status: model-labelled
