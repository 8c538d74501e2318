- id: al-tarikh-inda-ibn-abi-shayba
  name:
    ar: التاريخ عند ابن أبي شيبة
    en: al-Tarikh inda Ibn Abi Shayba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8801
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mabahith-al-amr-allati-intaqadaha-shaykh-al-islam-ibn-taymiyya
  name:
    ar: مباحث الأمر التي انتقدها شيخ الإسلام ابن تيمية في مجموع الفتاوى
    en: Mabahith al-Amr allati Intaqadaha Shaykh al-Islam Ibn Taymiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 3552
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
