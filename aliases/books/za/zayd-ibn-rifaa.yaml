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
      place: دمشق
      year: 1423
      volumes: 1
  ids:
    openiti: 0400ZaydIbnRifaca.Amthal
  sources:
    - work: shamela
      at: "10533"
      for:
        - name
        - author
  review:
    status: model-labelled
