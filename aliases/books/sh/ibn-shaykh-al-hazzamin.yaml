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
      place: بيروت
      year: 1394
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.NasihaFiSifatRabb
  note: The same text is printed under the name of Abu Muhammad al-Juwayni, as Risala fi Ithbat al-Istiwa wa-l-Fawqiyya.
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.NasihaFiSifatRabb
      for:
        - author
    - work: shamela
      at: "6487"
      for:
        - name
        - author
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
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MiftahTariq
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.MiftahTariq
      for:
        - author
    - work: shamela
      at: "17735"
      for:
        - name
        - author
  review:
    status: model-labelled
