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
      publisher: مكتبة العبيكان
      year: 1413/1993
      volumes: 7
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  ids:
    openiti: 0772ShamsDinHanbaliZarqashi.SharhCalaMukhtasarKhiraqi
  sources:
    - work: openiti
      at: 0772ShamsDinHanbaliZarqashi.SharhCalaMukhtasarKhiraqi
      for:
        - author
    - work: shamela
      at: "21743"
      for:
        - author
  review:
    status: model-labelled
