- id: adab-al-khawass
  name:
    ar: أدب الخواص
    en: Adab al-Khawass
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - أدب الخواص في المختار من بلاغات قبائل العرب وأخبارها وأنسابها
  editions:
    - shamela: 12392
      publisher: دار اليمامة
      place: الرياض
      year: 1400/1980
      volumes: 1
  ids:
    openiti: 0418WazirMaghribi.AdabKhawass
  sources:
    - work: kashf
      at: 1/45
      for:
        - name
        - author
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
    - work: zirikli
      at: الوزير المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inas-bi-ilm-al-ansab
  name:
    ar: الإيناس بعلم الأنساب
    en: al-Inas bi-Ilm al-Ansab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 492
  ids:
    openiti: 0418WazirMaghribi.Inas
  sources:
    - work: hadiyya
      at: 1/308
      for:
        - author
  review:
    status: model-labelled

- id: al-siyasa-al-wazir-al-maghribi
  name:
    ar: السياسة
    en: al-Siyasa
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7229
      editor: فؤاد عبد المنعم أحمد
      publisher: مؤسسة شباب الجامعة
      place: الإسكندرية
  ids:
    openiti: 0418WazirMaghribi.Siyasa
  sources:
    - work: idah
      at: 2/304
      for:
        - name
        - author
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
    - work: zirikli
      at: الوزير المغربي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-ilm-al-quran
  name:
    ar: خصائص علم القرآن
    en: Khasa'is Ilm al-Qur'an
    translit: Khaṣāʼiṣ ʻilm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
    - work: idah
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munakhkhal-li-al-wazir-al-maghribi
  name:
    ar: المنخل للوزير المغربي
    en: al-Munakhkhal li-l-Wazir al-Maghribi
  genres:
    - philology
  prominence: 1
  relations:
    abridgement-of:
      - islah-al-mantiq
  ids:
    openiti: 0418WazirMaghribi.Munakhkhal
  sources:
    - work: openiti
      at: 0418WazirMaghribi.Munakhkhal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mathur-min-mulah-al-khudur
  name:
    ar: المأثور من ملح الخدور
    en: al-Ma'thur min Mulah al-Khudur
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/308
      for:
        - author
      says:
        name: المأثور في ملح الخدور
    - work: kashf
      at: 2/1573
      for:
        - name
        - author
  review:
    status: model-labelled
