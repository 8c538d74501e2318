- id: al-mufradat-fi-gharib-al-quran
  name:
    ar: المفردات في غريب القرآن
    en: al-Mufradat fi Gharib al-Qur'an
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المفردات
    popular-name:
      - مفردات ألفاظ القرآن
      - مفردات القرآن
      - مفردات الراغب
  editions:
    - shamela: 23636
  review:
    status: model-labelled

- id: al-dharia-ila-makarim-al-sharia
  name:
    ar: الذريعة إلى مكارم الشريعة
    en: al-Dhari'a ila Makarim al-Shari'a
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Path to Virtue
  editions:
    - shamela: 1390
  review:
    status: model-labelled

- id: muhadarat-al-udaba
  name:
    ar: محاضرات الأدباء
    en: Muhadarat al-Udaba
  genres:
    - literature
  prominence: 3
  aliases:
    full-title:
      - محاضرات الأدباء ومحاورات الشعراء والبلغاء
  editions:
    - shamela: 9078
  review:
    status: model-labelled

- id: tafsir-al-raghib
  name:
    ar: تفسير الراغب الأصفهاني
    en: Tafsir al-Raghib al-Isfahani
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الراغب
  editions:
    - shamela: 9231
  review:
    status: model-labelled
