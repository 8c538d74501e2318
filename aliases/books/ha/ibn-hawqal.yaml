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
      year: 1938 CE
      volumes: 2
  ids:
    openiti: 0367IbnHawqal.SuratArd
  sources:
    - work: openiti
      at: 0367IbnHawqal.SuratArd
      for:
        - author
    - work: shamela
      at: "11780"
      for:
        - name
        - author
  review:
    status: model-labelled
