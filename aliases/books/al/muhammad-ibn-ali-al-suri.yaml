- id: al-fawaid-al-awali-al-muarrakha
  name:
    ar: الفوائد العوالي المؤرخة من الصحاح والغرائب
    en: al-Fawa'id al-Awali al-Mu'arrakha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12721
      editor: عمر عبد السلام التدمري
      publisher: مؤسسة الرسالة
      year: 1406/1985
  ids:
    openiti: 0441IbnCaliSuri.FawaidCawali
  sources:
    - work: openiti
      at: 0441IbnCaliSuri.FawaidCawali
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-muntaqat-wa-al-gharaib-al-hisan
  name:
    ar: الفوائد المنتقاة والغرائب الحسان عن الشيوخ الكوفيين
    en: al-Fawa'id al-Muntaqat wa-l-Ghara'ib al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5693
      editor: عمر عبد السلام تدمري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1407
  ids:
    openiti: 0441IbnCaliSuri.FawaidMuntaqat
  sources:
    - work: openiti
      at: 0441IbnCaliSuri.FawaidMuntaqat
      for:
        - author
  review:
    status: model-labelled
