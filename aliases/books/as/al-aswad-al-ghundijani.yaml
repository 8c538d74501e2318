- id: asma-khayl-al-arab-wa-ansabuha
  name:
    ar: أسماء خيل العرب وأنسابها وذكر فرسانها
    en: Asma Khayl al-Arab wa-Ansabuha
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 120141
  ids:
    openiti: 0430AswadGhundijani.AsmaKhaylCarab
  sources:
    - work: openiti
      at: 0430AswadGhundijani.AsmaKhaylCarab
      for:
        - author
  review:
    status: model-labelled

- id: farhat-al-adib
  name:
    ar: فرحة الأديب
    en: Farhat al-Adib
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 640
  relations:
    study-of:
      - sharh-abyat-sibawayh
  ids:
    openiti: 0430AswadGhundijani.FarhatAdib
  sources:
    - work: idah
      at: 2/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qayd-al-awabid-fi-al-radd-ala-ibn-al-sirafi
  name:
    ar: قيد الأوابد في الرد على ابن السيرافي
    en: Qayd al-Awabid fi al-Radd ala Ibn al-Sirafi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-adib-al-aswad-al-ghundijani
  name:
    ar: نزهة الأديب للأسود الغندجاني
    en: Nuzhat al-Adib li-l-Aswad al-Ghundijani
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kashf
      at: 2/1939
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dallat-al-adib-al-aswad-al-ghundijani
  name:
    ar: ضالة الأديب للأسود الغندجاني
    en: Dallat al-Adib li-l-Aswad al-Ghundijani
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled
