- id: sirr-al-fasaha
  name:
    ar: سر الفصاحة
    en: Sirr al-Fasaha
    translit: Sirr al-faṣāḥah
  genres:
    - rhetoric
  prominence: 3
  aliases:
    english-gloss:
      - The Secret of Eloquence
  editions:
    - shamela: 11239
      publisher: دار الكتب العلمية
  ids:
    openiti: 0466IbnSinanKhafaji.SirrFasaha
  review:
    status: model-labelled
