- id: uns-al-wahid
  name:
    ar: أنس الوحيد ونزهة المريد
    en: Uns al-Wahid
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - أنس الوحيد
    popular-name:
      - حكم أبي مدين
  review:
    status: model-labelled
