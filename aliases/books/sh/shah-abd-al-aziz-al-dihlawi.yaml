- id: al-tuhfa-al-ithna-ashariyya
  name:
    ar: التحفة الاثنا عشرية
    en: al-Tuhfa al-Ithna Ashariyya
    translit: al-Tuḥfah al-Ithnā ʻAsharīyah
  language: fa
  genres:
    - sects
  prominence: 3
  aliases:
    popular-name:
      - التحفة الاثني عشرية
  review:
    status: model-labelled

- id: bustan-al-muhaddithin
  name:
    ar: بستان المحدثين
    en: Bustan al-Muhaddithin
  genres:
    - bibliography
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Garden of the Hadith Scholars
  review:
    status: model-labelled
