- id: tarikh-al-falsafa-al-haditha
  name:
    ar: تاريخ الفلسفة الحديثة
    en: Tarikh al-Falsafa al-Haditha
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 8646
  sources:
    - work: kahhala
      at: 13/325
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aql-wa-al-wujud
  name:
    ar: العقل والوجود
    en: al-Aql wa-l-Wujud
    translit: al-ʻAql wa-al-wujūd
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1378YusufKaram.CaqlWaWujud
  sources:
    - work: openiti
      at: 1378YusufKaram.CaqlWaWujud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabia-wa-ma-bada-al-tabia
  name:
    ar: الطبيعة وما بعد الطبيعة
    en: al-Tabi'a wa-ma Ba'da al-Tabi'a
    translit: al-Ṭabīʻah wa-mā baʻda al-ṭabīʻah
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1378YusufKaram.TabicaWaMaBacdaTabica
  sources:
    - work: openiti
      at: 1378YusufKaram.TabicaWaMaBacdaTabica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-falsafa-al-urubbiyya
  name:
    ar: تاريخ الفلسفة الأوروبية في العصر الوسيط
    en: Tarikh al-Falsafa al-Urubbiyya fi al-Asr al-Wasit
    translit: Tārīkh al-falsafah al-Ūrubbīyah fī al-ʻaṣr al-wasīṭ
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1378YusufKaram.TarikhFalsafaUrubbiyyaFiCasrWasit
  sources:
    - work: openiti
      at: 1378YusufKaram.TarikhFalsafaUrubbiyyaFiCasrWasit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-falsafa-al-yunaniyya-li-yusuf-karam
  name:
    ar: تاريخ الفلسفة اليونانية ليوسف كرم
    en: Tarikh al-Falsafa al-Yunaniyya li-Yusuf Karam
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1378YusufKaram.TarikhFalsafaYunaniyya
  sources:
    - work: openiti
      at: 1378YusufKaram.TarikhFalsafaYunaniyya
      for:
        - name
        - author
  review:
    status: model-labelled
