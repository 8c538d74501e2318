- id: sirat-ahmad-ibn-tulun-li-abi-muhammad-al-balawi
  name:
    ar: سيرة أحمد بن طولون لأبي محمد البلوي
    en: Sirat Ahmad ibn Tulun li-Abi Muhammad al-Balawi
    translit: Sīrat Aḥmad ibn Ṭūlūn li-Abī Muḥammad al-Balawī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0350Balawi.SiratAhmadIbnTulun
  sources:
    - work: openiti
      at: 0350Balawi.SiratAhmadIbnTulun
      for:
        - name
        - author
  review:
    status: model-labelled
