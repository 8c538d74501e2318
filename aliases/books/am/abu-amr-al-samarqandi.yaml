- id: al-fawaid-al-muntaqat-al-awali-al-hisan
  name:
    ar: الفوائد المنتقاة العوالي الحسان
    en: al-Fawa'id al-Muntaqat al-Awali al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8267
      editor: أبو إسحاق الحويني الأثري
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1418/1997
  ids:
    openiti: 0345IbnMuhammadSamarqandi.FawaidMuntaqat
  sources:
    - work: openiti
      at: 0345IbnMuhammadSamarqandi.FawaidMuntaqat
      for:
        - author
    - work: shamela
      at: "8267"
      for:
        - author
  review:
    status: model-labelled
