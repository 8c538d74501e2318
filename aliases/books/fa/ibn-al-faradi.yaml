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

- id: akhbar-shuara-al-andalus-ibn-al-faradi
  name:
    ar: أخبار شعراء الأندلس لابن الفرضي
    en: Akhbar Shu'ara al-Andalus li-Ibn al-Faradi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/145
      for:
        - author
      says:
        name: كتاب شعراء الأندلس
    - work: kashf
      at: 2/1430
      for:
        - author
      says:
        name: كتاب شعراء الأندلس
  review:
    status: model-labelled
