- id: sharh-al-arbain-atiyya-salim
  name:
    ar: شرح الأربعين النووية لعطية سالم
    en: Sharh al-Arba'in al-Nawawiyya li-Atiyya Salim
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 7719
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: sharh-bulugh-al-maram-atiyya-salim
  name:
    ar: شرح بلوغ المرام لعطية سالم
    en: Sharh Bulugh al-Maram li-Atiyya Salim
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 7714
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled
