- id: fadail-misr-wa-akhbaruha-wa-khawassuha
  name:
    ar: فضائل مصر وأخبارها وخواصها
    en: Fada'il Misr wa-Akhbaruha wa-Khawassuha
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 925
      editor: علي محمد عمر
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1420/2000
  sources:
    - work: hadiyya
      at: 1/273
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-sibawayh-al-misri
  name:
    ar: أخبار سيبويه المصري
    en: Akhbar Sibawayh al-Misri
    translit: Akhbār Sībawayh al-Miṣrī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
    - work: tdv
      at: ibn-zulak
      for:
        - name
        - author
  review:
    status: model-labelled
