- id: surat-al-ard-ibn-hawqal
  name:
    ar: صورة الأرض
    en: Surat al-Ard
    translit: Ṣūrat al-arḍ
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Face of the Earth
      - The Configuration of the Earth
      - The Image of the Earth
  translations:
    - language: fr
      title: Configuration de la terre
  editions:
    - shamela: 11780
      publisher: دار صادر
  ids:
    openiti: 0367IbnHawqal.SuratArd
  review:
    status: model-labelled
