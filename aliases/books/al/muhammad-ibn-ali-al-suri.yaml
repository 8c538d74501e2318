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
  ids:
    openiti: 0441IbnCaliSuri.FawaidCawali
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
  ids:
    openiti: 0441IbnCaliSuri.FawaidMuntaqat
  review:
    status: model-labelled
