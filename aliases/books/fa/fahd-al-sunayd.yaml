- id: al-ilam-fi-idah-ma-khafiya-ala-al-imam
  name:
    ar: الإعلام في إيضاح ما خفي على الإمام
    en: al-I'lam fi Idah ma Khafiya ala al-Imam
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 13642
      publisher: مكتبة السنة
      place: القاهرة
      year: 1417/1996
  review:
    status: model-labelled
