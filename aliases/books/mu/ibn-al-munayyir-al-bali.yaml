- id: raqaiq-al-haqaiq-ibn-al-munayyir-al-bali
  name:
    ar: رقائق الحقائق
    en: Raqa'iq al-Haqa'iq
    translit: Raqāʼiq al-ḥaqāʼiq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/234
      for:
        - name
        - author
    - work: kahhala
      at: 12/54
      for:
        - name
        - author
  review:
    status: model-labelled
