- id: tuhfat-al-talibin-ibn-al-attar
  name:
    ar: تحفة الطالبين في ترجمة الإمام محيي الدين
    en: Tuhfat al-Talibin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 321
  review:
    status: model-labelled
