- id: kashf-al-hijab-fi-sharh-mulhat-al-irab
  name:
    ar: كشف الحجاب في شرح ملحة الإعراب
    en: Kashf al-Hijab fi Sharh Mulhat al-I'rab
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: kahhala
      at: 1/95
      for:
        - name
        - author
  review:
    status: model-labelled
