- id: tarikh-ibn-abi-khaythama
  name:
    ar: تاريخ ابن أبي خيثمة
    en: Tarikh Ibn Abi Khaythama
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    popular-name:
      - التاريخ الكبير
  editions:
    - shamela: 1440
      publisher: الفاروق
      canonical: true
      reason: The second volume, the largest of the surviving parts, each of which has its own row.
    - shamela: 8477
      editor: صلاح بن فتحي هلال
      publisher: الفاروق
      supplement: true
    - shamela: 5876
      publisher: الوطن
  ids:
    openiti: 0279IbnAbiKhaythama.TarikhKabir
  review:
    status: model-labelled
