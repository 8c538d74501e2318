- id: arkhas-layali
  name:
    ar: أرخص ليالي
    en: Arkhas Layali
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Cheapest Nights
  review:
    status: model-labelled

- id: akhir-al-dunya
  name:
    ar: آخر الدنيا
    en: Akhir al-Dunya
    translit: Ākhir al-dunyā
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.AkhirDunya
  sources:
    - work: openiti
      at: 1412YusufIdris.AkhirDunya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayt-min-lahm
  name:
    ar: بيت من لحم
    en: Bayt min Lahm
    translit: Bayt min laḥm
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.BaytMinLahm
  sources:
    - work: openiti
      at: 1412YusufIdris.BaytMinLahm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-askari-al-aswad
  name:
    ar: العسكري الأسود
    en: al-Askari al-Aswad
    translit: al-ʻAskarī al-aswad
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.CaskariAswad
  sources:
    - work: openiti
      at: 1412YusufIdris.CaskariAswad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayb-li-yusuf-idris
  name:
    ar: العيب ليوسف إدريس
    en: al-Ayb li-Yusuf Idris
    translit: al-ʻAyb li-Yūsuf Idrīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.Cayb
  sources:
    - work: openiti
      at: 1412YusufIdris.Cayb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farafir-li-yusuf-idris
  name:
    ar: الفرافير ليوسف إدريس
    en: al-Farafir li-Yusuf Idris
    translit: al-Farāfīr li-Yūsuf Idrīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.Farafir
  sources:
    - work: openiti
      at: 1412YusufIdris.Farafir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadithat-sharaf
  name:
    ar: حادثة شرف
    en: Hadithat Sharaf
    translit: Ḥādithat sharaf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.HadithatSharaf
  sources:
    - work: openiti
      at: 1412YusufIdris.HadithatSharaf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haram-li-yusuf-idris
  name:
    ar: الحرام ليوسف إدريس
    en: al-Haram li-Yusuf Idris
    translit: al-Ḥarām li-Yūsuf Idrīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.Haram
  sources:
    - work: openiti
      at: 1412YusufIdris.Haram
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jins-al-thalith
  name:
    ar: الجنس الثالث
    en: al-Jins al-Thalith
    translit: al-Jins al-thālith
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.JinsThalith
  sources:
    - work: openiti
      at: 1412YusufIdris.JinsThalith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jumhuriyyat-farahat
  name:
    ar: جمهورية فرحات
    en: Jumhuriyyat Farahat
    translit: Jumhūrīyat Faraḥāt
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.JumhuriyyatFarahat
  sources:
    - work: openiti
      at: 1412YusufIdris.JumhuriyyatFarahat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lahza-al-harija
  name:
    ar: اللحظة الحرجة
    en: al-Lahza al-Harija
    translit: al-Laḥẓah al-ḥarijah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.LahzaHarija
  sources:
    - work: openiti
      at: 1412YusufIdris.LahzaHarija
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lughat-al-ay-ay
  name:
    ar: لغة الآي آي
    en: Lughat al-Ay Ay
    translit: Lughat al-āy āy
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.LughatAyAy
  sources:
    - work: openiti
      at: 1412YusufIdris.LughatAyAy
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahzala-al-ardiyya
  name:
    ar: المهزلة الأرضية
    en: al-Mahzala al-Ardiyya
    translit: al-Mahzalah al-arḍīyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.MahzalaArdiyya
  sources:
    - work: openiti
      at: 1412YusufIdris.MahzalaArdiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: malik-al-qutn
  name:
    ar: ملك القطن
    en: Malik al-Qutn
    translit: Malik al-quṭn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1412YusufIdris.MalikQutn
  sources:
    - work: openiti
      at: 1412YusufIdris.MalikQutn
      for:
        - name
        - author
  review:
    status: model-labelled
