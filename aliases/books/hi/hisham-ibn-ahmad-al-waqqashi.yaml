- id: al-taliq-ala-al-muwatta
  name:
    ar: التعليق على الموطأ في تفسير لغاته وغوامض إعرابه ومعانيه
    en: al-Ta'liq ala al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18194
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0489Waqqashi.TacliqCalaMuwatta
  review:
    status: model-labelled
