- id: tuhfat-al-atfal
  name:
    ar: تحفة الأطفال
    en: Tuhfat al-Atfal
  genres:
    - recitation
  prominence: 4
  aliases:
    full-title:
      - تحفة الأطفال والغلمان في تجويد القرآن
    popular-name:
      - الجمزورية
    english-gloss:
      - A Gift for Children
  editions:
    - shamela: 9632
  review:
    status: model-labelled
