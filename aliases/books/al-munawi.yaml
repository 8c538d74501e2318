- id: fayd-al-qadir
  name:
    ar: فيض القدير شرح الجامع الصغير
    en: Fayd al-Qadir
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - فيض القدير
  editions:
    - shamela: 21660
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: al-taysir-al-munawi
  name:
    ar: التيسير بشرح الجامع الصغير
    en: al-Taysir bi Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5769
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: al-tawqif-ala-muhimmat-al-taarif
  name:
    ar: التوقيف على مهمات التعاريف
    en: al-Tawqif ala Muhimmat al-Ta'arif
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 10640
  review:
    status: model-labelled

- id: sharh-al-arbain-al-munawi
  name:
    ar: شرح الأربعين النووية
    en: Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 133377
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  note: The row covers only hadiths 29 to 35.
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-durar
  name:
    ar: اليواقيت والدرر
    en: al-Yawaqit wa al-Durar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5979
  relations:
    commentary-on:
      - nuzhat-al-nazar
  review:
    status: model-labelled
