- id: amali-al-yazidi
  name:
    ar: أمالي اليزيدي
    en: Amali al-Yazidi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 8196
  ids:
    openiti: 0310IbnCabbasYazidi.Amali
  sources:
    - work: kahhala
      at: 10/121
      for:
        - author
  review:
    status: model-labelled
