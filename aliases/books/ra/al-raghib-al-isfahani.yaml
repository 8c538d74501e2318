- id: al-mufradat-fi-gharib-al-quran
  name:
    ar: المفردات في غريب القرآن
    en: al-Mufradat fi Gharib al-Qur'an
    translit: al-Mufradāt fī gharīb al-Qurʼān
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
    english-gloss:
      - Vocabulary of the Quran
      - Dictionary of Quranic Terms
  translations:
    - language: tr
      title: "Müfredât: Kur'an Kavramları Sözlüğü"
    - language: ur
      title: مفردات القرآن
  editions:
    - shamela: 23636
  ids:
    openiti: 0502RaghibIsbahani.Mufradat
  review:
    status: model-labelled

- id: al-dharia-ila-makarim-al-sharia
  name:
    ar: الذريعة إلى مكارم الشريعة
    en: al-Dhari'a ila Makarim al-Shari'a
    translit: al-Dharīʻah ilá makārim al-sharīʻah
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Path to Virtue
    english-gloss:
      - The Means to the Noble Qualities of the Law
  translations:
    - language: tr
      title: Erdemli Yol
  editions:
    - shamela: 1390
      editor: أبو اليزيد أبو زيد العجمي
      publisher: دار السلام
  ids:
    openiti: 0502RaghibIsbahani.DharicaFiMakarimSharica
  review:
    status: model-labelled

- id: muhadarat-al-udaba
  name:
    ar: محاضرات الأدباء
    en: Muhadarat al-Udaba
    translit: Muḥāḍarāt al-udabāʼ
  genres:
    - literature
  prominence: 3
  aliases:
    full-title:
      - محاضرات الأدباء ومحاورات الشعراء والبلغاء
  editions:
    - shamela: 9078
  ids:
    openiti: 0502RaghibIsbahani.MuhadaratUdaba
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
      publisher: دار الوطن
  ids:
    openiti: 0502RaghibIsbahani.Tafsir
  review:
    status: model-labelled

- id: tafsil-al-nashatayn-wa-tahsil-al-saadatayn
  name:
    ar: تفصيل النشأتين وتحصيل السعادتين
    en: Tafsil al-Nash'atayn wa-Tahsil al-Sa'adatayn
  genres:
    - piety
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - تفصيل النشأتين
  editions:
    - shamela: 21562
  ids:
    openiti: 0502RaghibIsbahani.TafsilNashatayn
  review:
    status: model-labelled
