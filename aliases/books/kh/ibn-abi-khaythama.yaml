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
      editor: صلاح بن فتحي هلل
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1427/2006
      volumes: 2
      canonical: true
      reason: The second volume, the largest of the surviving parts, each of which has its own row.
    - shamela: 8477
      editor: صلاح بن فتحي هلال
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1424/2004
      volumes: 4
      supplement: true
    - shamela: 5876
      editor: إسماعيل حسن حسين
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0279IbnAbiKhaythama.TarikhKabir
  sources:
    - work: ibn-al-nadim
      at: "286"
      for:
        - author
  review:
    status: model-labelled
