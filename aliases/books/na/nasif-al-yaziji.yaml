- id: majma-al-bahrayn-al-yaziji
  name:
    ar: مجمع البحرين
    en: Majma al-Bahrayn
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مقامات اليازجي
  editions:
    - shamela: 189
      publisher: المطبعة الأدبية
  ids:
    openiti: 1287NasifNasraniYaziji.MajmacBahrayn
  review:
    status: model-labelled
