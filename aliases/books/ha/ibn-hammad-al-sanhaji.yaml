- id: akhbar-bani-ubayd
  name:
    ar: أخبار بني عبيد
    en: Akhbar Bani Ubayd
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - أخبار ملوك بني عبيد وسيرتهم
  editions:
    - shamela: 6625
      editor: التهامي نقرة وعبد الحليم عويس
      publisher: دار الصحوة
      place: القاهرة
  ids:
    openiti: 0628IbnCaliSanhaji.AkhbarMuluk
  sources:
    - work: kahhala
      at: 11/4
      for:
        - author
  review:
    status: model-labelled
