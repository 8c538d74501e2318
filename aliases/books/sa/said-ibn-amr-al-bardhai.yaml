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
      editor: الأزهري
    - shamela: 810
      editor: الهاشمي
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled
