- id: idhhab-al-huzn-wa-shifa-al-sadr-al-saqim
  name:
    ar: إذهاب الحزن وشفاء الصدر السقيم
    en: Idhhab al-Huzn wa-Shifa al-Sadr al-Saqim
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9764
      publisher: دار الإيمان
      place: القاهرة
  review:
    status: model-labelled
