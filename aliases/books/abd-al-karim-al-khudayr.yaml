- id: sharh-al-arbain-al-khudayr
  name:
    ar: شرح الأربعين النووية للخضير
    en: Sharh al-Arba'in al-Nawawiyya lil-Khudayr
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 23423
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: al-taliq-ala-tafsir-al-qurtubi
  name:
    ar: التعليق على تفسير القرطبي
    en: al-Ta'liq ala Tafsir al-Qurtubi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 26047
  relations:
    gloss-on:
      - tafsir-al-qurtubi
  review:
    status: model-labelled
