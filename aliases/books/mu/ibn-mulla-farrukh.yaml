- id: al-qawl-al-sadid-fi-bad-masail-al-ijtihad-wa-al-taqlid
  name:
    ar: القول السديد في بعض مسائل الاجتهاد والتقليد
    en: al-Qawl al-Sadid fi Ba'd Masa'il al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6354
      publisher: دار الدعوة
  ids:
    openiti: 1061IbnMullaFarrukhRumi.QawlSadid
  review:
    status: model-labelled
