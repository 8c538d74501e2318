- id: sharh-al-zarkashi-ala-al-khiraqi
  name:
    ar: شرح الزركشي على مختصر الخرقي
    en: Sharh al-Zarkashi ala Mukhtasar al-Khiraqi
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - شرح الزركشي
  editions:
    - shamela: 21743
      publisher: دار العبيكان
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  ids:
    openiti: 0772ShamsDinHanbaliZarqashi.SharhCalaMukhtasarKhiraqi
  review:
    status: model-labelled
