- id: al-amthal-zayd-ibn-rifaa
  name:
    ar: الأمثال
    en: al-Amthal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10533
      publisher: دار سعد الدين
  ids:
    openiti: 0400ZaydIbnRifaca.Amthal
  review:
    status: model-labelled
