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
      publisher: دار الصحوة
  ids:
    openiti: 0628IbnCaliSanhaji.AkhbarMuluk
  review:
    status: model-labelled
