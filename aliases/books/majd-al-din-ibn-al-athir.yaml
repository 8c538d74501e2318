- id: al-nihaya-fi-gharib-al-hadith
  name:
    ar: النهاية في غريب الحديث والأثر
    en: al-Nihaya fi Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - النهاية
      - النهاية في غريب الحديث
  editions:
    - shamela: 23691
  review:
    status: model-labelled

- id: jami-al-usul
  name:
    ar: جامع الأصول في أحاديث الرسول
    en: Jami al-Usul
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - جامع الأصول
  editions:
    - shamela: 25800
  review:
    status: model-labelled

- id: al-shafi-fi-sharh-musnad-al-shafii
  name:
    ar: الشافي في شرح مسند الشافعي
    en: al-Shafi fi Sharh Musnad al-Shafi'i
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13241
  relations:
    commentary-on:
      - musnad-al-shafii
  review:
    status: model-labelled
