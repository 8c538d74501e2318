- id: al-hadith-fi-ulum-al-quran-wa-al-hadith
  name:
    ar: الحديث في علوم القرآن والحديث
    en: al-Hadith fi Ulum al-Qur'an wa-l-Hadith
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37691
      publisher: دار السلام
      place: الإسكندرية
      year: 1425/2004
  review:
    status: model-labelled

- id: tabsit-al-aqaid-al-islamiyya
  name:
    ar: تبسيط العقائد الإسلامية
    en: Tabsit al-Aqa'id al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 10699
      publisher: دار الندوة الجديدة
      place: بيروت
      year: 1403/1983
  review:
    status: model-labelled
