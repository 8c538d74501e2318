- id: al-mawaqif-al-iji
  name:
    ar: المواقف في علم الكلام
    en: al-Mawaqif fi Ilm al-Kalam
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - المواقف
  review:
    status: model-labelled

- id: sharh-al-adud
  name:
    ar: شرح العضد على مختصر المنتهى الأصولي
    en: Sharh al-Adud
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح العضد
    popular-name:
      - شرح العضد على مختصر ابن الحاجب
  editions:
    - shamela: 133411
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  review:
    status: model-labelled

- id: al-aqaid-al-adudiyya
  name:
    ar: العقائد العضدية
    en: al-Aqa'id al-Adudiyya
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
