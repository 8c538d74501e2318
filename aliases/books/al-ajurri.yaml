- id: al-sharia-al-ajurri
  name:
    ar: الشريعة
    en: al-Shari'a
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 13035
  review:
    status: model-labelled

- id: akhlaq-al-ulama
  name:
    ar: أخلاق العلماء
    en: Akhlaq al-Ulama
  genres:
    - piety
  prominence: 3
  editions:
    - shamela: 1311
  review:
    status: model-labelled

- id: akhlaq-hamalat-al-quran
  name:
    ar: أخلاق حملة القرآن
    en: Akhlaq Hamalat al-Quran
  genres:
    - piety
    - quranic-sciences
  prominence: 3
  aliases:
    popular-name:
      - أخلاق أهل القرآن
  editions:
    - shamela: 10531
  review:
    status: model-labelled

- id: al-arbaun-al-ajurri
  name:
    ar: الأربعون حديثا للآجري
    en: al-Arba'un Hadithan li-l-Ajurri
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8204
  review:
    status: model-labelled
