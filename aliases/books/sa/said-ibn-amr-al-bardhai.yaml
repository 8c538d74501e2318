- id: sualat-al-bardhai-li-abi-zura-al-razi
  name:
    ar: سؤالات البرذعي لأبي زرعة الرازي
    en: Su'alat al-Bardha'i li-Abi Zur'a al-Razi
  genres:
    - hadith-defects
    - biography
  prominence: 2
  aliases:
    short-title:
      - سؤالات البرذعي
  editions:
    - shamela: 812
      editor: أبو عمر محمد بن علي الأزهري
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1430/2009
    - shamela: 810
      editor: سعدي بن مهدي الهاشمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1982
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled
