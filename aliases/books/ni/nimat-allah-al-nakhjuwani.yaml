- id: al-fawatih-al-ilahiyya
  name:
    ar: الفواتح الإلهية والمفاتح الغيبية
    en: al-Fawatih al-Ilahiyya
  genres:
    - tafsir
    - sufism
  prominence: 2
  editions:
    - shamela: 23624
      publisher: دار ركابي
  ids:
    openiti: 0920IbnMahmudNakhjawani.FawatihIlahiyya
  review:
    status: model-labelled
