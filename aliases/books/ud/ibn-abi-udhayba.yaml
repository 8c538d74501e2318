- id: tarikh-duwal-al-ayan
  name:
    ar: تاريخ دول الأعيان
    en: Tarikh Duwal al-A'yan
    translit: Tārīkh duwal al-aʻyān
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebu-uzeybe
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-kabir-li-ibn-abi-udhayba
  name:
    ar: التاريخ الكبير لابن أبي عذيبة
    en: al-Tarikh al-Kabir li-Ibn Abi Udhayba
    translit: al-Tārīkh al-kabīr li-Ibn Abī ʻUdhaybah
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ebu-uzeybe
      for:
        - name
        - author
  review:
    status: model-labelled
