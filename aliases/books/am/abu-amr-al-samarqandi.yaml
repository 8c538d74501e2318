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
  ids:
    openiti: 0345IbnMuhammadSamarqandi.FawaidMuntaqat
  review:
    status: model-labelled
