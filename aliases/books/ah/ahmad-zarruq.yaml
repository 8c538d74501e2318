- id: qawaid-al-tasawwuf
  name:
    ar: قواعد التصوف
    en: Qawa'id al-Tasawwuf
    translit: Qawāʻid al-taṣawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Principles of Sufism
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - author
    - work: kahhala
      at: 1/155
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-risala-zarruq
  name:
    ar: شرح زروق على متن الرسالة
    en: Sharh Zarruq ala Matn al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - شرح زروق على الرسالة
  editions:
    - shamela: 14556
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
      volumes: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0899ZarruqShihabDinFasi.SharhZarruqCalaMatnRisala
  sources:
    - work: openiti
      at: 0899ZarruqShihabDinFasi.SharhZarruqCalaMatnRisala
      for:
        - author
    - work: shamela
      at: "14556"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-murid-al-sadiq
  name:
    ar: عدة المريد الصادق
    en: Uddat al-Murid al-Sadiq
  genres:
    - sufism
  prominence: 2
  editions:
    - shamela: 123663
      editor: الصادق بن عبد الرحمن الغرياني
      publisher: دار ابن حزم
      year: 1427/2006
  ids:
    openiti: 0899ZarruqShihabDinFasi.CuddatMurid
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - author
  review:
    status: model-labelled

- id: al-nasiha-al-kafiya
  name:
    ar: النصيحة الكافية لمن خصه الله بالعافية
    en: al-Nasiha al-Kafiya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 258
  ids:
    openiti: 0899ZarruqShihabDinFasi.NasihaKafiya
  sources:
    - work: kashf
      at: 2/1958
      for:
        - author
    - work: hadiyya
      at: 1/137
      for:
        - author
  review:
    status: model-labelled

- id: safinat-al-naja-li-ahmad-zarruq
  name:
    ar: سفينة النجا لأحمد زروق
    en: Safinat al-Naja li-Ahmad Zarruq
    translit: Safīnat al-najā li-Aḥmad Zarrūq
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - الوظيفة الزروقية
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: idah
      at: 2/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muqaddima-al-waghlisiyya-li-ahmad-zarruq
  name:
    ar: شرح المقدمة الوغليسية لأحمد زروق
    en: Sharh al-Muqaddima al-Waghlisiyya li-Ahmad Zarruq
    translit: Sharḥ al-Muqaddimah al-Waghlīsīyah li-Aḥmad Zarrūq
  genres:
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0899ZarruqShihabDinFasi.SharhCalaMuqaddimaWaghlisiyya
  sources:
    - work: openiti
      at: 0899ZarruqShihabDinFasi.SharhCalaMuqaddimaWaghlisiyya
      for:
        - name
        - author
  review:
    status: model-labelled
