- id: al-nasiha-fi-sifat-al-rabb
  name:
    ar: النصيحة في صفات الرب
    en: al-Nasiha fi Sifat al-Rabb
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6487
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.NasihaFiSifatRabb
  review:
    status: model-labelled

- id: miftah-tariq-al-awliya
  name:
    ar: مفتاح طريق الأولياء
    en: Miftah Tariq al-Awliya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17735
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MiftahTariq
  review:
    status: model-labelled
