- id: akam-al-marjan-fi-ahkam-al-jann
  name:
    ar: آكام المرجان في أحكام الجان
    en: Akam al-Marjan fi Ahkam al-Jann
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - آكام المرجان
  editions:
    - shamela: 6451
      editor: إبراهيم محمد الجمل
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0769IbnCabdAllahTaqiDinShibli.AkamMarjan
  sources:
    - work: kashf
      at: 1/141
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - author
  review:
    status: model-labelled
