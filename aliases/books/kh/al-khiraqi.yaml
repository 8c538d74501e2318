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
      publisher: دار الصحابة للتراث
      year: 1413/1993
  ids:
    openiti: 0334IbnHusaynKhiraqi.MukhtasarMinMasailIbnHanbal
  sources:
    - work: kashf
      at: 2/1626
      for:
        - name
        - author
  review:
    status: model-labelled
