- id: tarikh-ulama-al-andalus
  name:
    ar: تاريخ علماء الأندلس
    en: Tarikh Ulama al-Andalus
    translit: Tārīkh ʻulamāʼ al-Andalus
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 30743
      editor: السيد عزت العطار الحسيني
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1408/1988
      volumes: 2
  ids:
    openiti: 0403IbnFaradi.TarikhCulamaAndalus
  sources:
    - work: kashf
      at: 1/285
      for:
        - author
  review:
    status: model-labelled
