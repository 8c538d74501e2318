- id: al-ahadith-allati-aalla-al-imam-al-bukhari-mutunaha
  name:
    ar: الأحاديث التي أعل الإمام البخاري متونها بالتناقض
    en: al-Ahadith allati A'alla al-Imam al-Bukhari Mutunaha
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 14479
      publisher: مجلة الحكمة
      year: 1428
      volumes: 1
  review:
    status: model-labelled
