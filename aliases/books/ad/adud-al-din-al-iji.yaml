- id: al-mawaqif-al-iji
  name:
    ar: المواقف في علم الكلام
    en: al-Mawaqif fi Ilm al-Kalam
    translit: al-Mawāqif fī ʻilm al-kalām
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - المواقف
  ids:
    openiti: 0756CadudDinIji.Mawaqif
  review:
    status: model-labelled

- id: sharh-al-adud
  name:
    ar: شرح العضد على مختصر المنتهى الأصولي
    en: Sharh al-Adud
    translit: Sharḥ al-ʻAḍud ʻalá Mukhtaṣar al-Muntahá al-uṣūlī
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
  ids:
    openiti: 0756CadudDinIji.SharhCadud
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
