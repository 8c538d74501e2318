- id: dalil-al-hayran
  name:
    ar: دليل الحيران على مورد الظمآن
    en: Dalil al-Hayran
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - دليل الحيران
  editions:
    - shamela: 1484
  relations:
    commentary-on:
      - mawrid-al-zaman-al-kharraz
  ids:
    openiti: 1349IbrahimMarighani.DalilHayran
  review:
    status: model-labelled
