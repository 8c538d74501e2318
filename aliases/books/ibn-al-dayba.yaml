- id: mawlid-al-daybai
  name:
    ar: مولد الديبعي
    en: Mawlid al-Dayba'i
  genres:
    - sira
    - piety
  prominence: 3
  aliases:
    popular-name:
      - مولد الديبع
      - Maulid Diba
  review:
    status: model-labelled

- id: taysir-al-wusul-ibn-al-dayba
  name:
    ar: تيسير الوصول إلى جامع الأصول
    en: Taysir al-Wusul ila Jami al-Usul
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - jami-al-usul
  review:
    status: model-labelled
