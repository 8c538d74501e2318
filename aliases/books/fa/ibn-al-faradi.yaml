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
      publisher: مكتبة الخانجي
  ids:
    openiti: 0403IbnFaradi.TarikhCulamaAndalus
  review:
    status: model-labelled
