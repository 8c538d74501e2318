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
