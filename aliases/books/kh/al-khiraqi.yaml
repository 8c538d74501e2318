- id: mukhtasar-al-khiraqi
  name:
    ar: مختصر الخرقي
    en: Mukhtasar al-Khiraqi
    translit: Mukhtaṣar al-Khiraqī
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    popular-name:
      - متن الخرقي
  editions:
    - shamela: 2977
  ids:
    openiti: 0334IbnHusaynKhiraqi.MukhtasarMinMasailIbnHanbal
  review:
    status: model-labelled
