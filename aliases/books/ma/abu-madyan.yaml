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
  sources:
    - work: kashf
      at: 1/84
      for:
        - author
    - work: idah
      at: 1/133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/417
      for:
        - name
        - author
    - work: kahhala
      at: 4/302
      for:
        - author
  review:
    status: model-labelled

- id: aqidat-abi-madyan
  name:
    ar: عقيدة أبي مدين
    en: Aqidat Abi Madyan
  genres:
    - creed
  prominence: 1
  sources:
    - work: fihrist
      at: work_10498
      for:
        - name
        - author
  review:
    status: model-labelled
