- id: juz-abi-hamid-ibn-bilal
  name:
    ar: جزء أبي حامد ابن بلال
    en: Juz Abi Hamid Ibn Bilal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26553
  ids:
    openiti: 0330IbnMuhammadKhashshab.Juz
  review:
    status: model-labelled
