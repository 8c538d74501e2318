- id: al-futuhat-al-rabbaniyya-fi-sharh-al-tadbirat-al-ilahiyya
  name:
    ar: الفتوحات الربانية في شرح التدبيرات الإلهية
    en: al-Futuhat al-Rabbaniyya fi Sharh al-Tadbirat al-Ilahiyya
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-tadbirat-al-ilahiyya
  sources:
    - work: kahhala
      at: 4/13
      for:
        - name
        - author
    - work: idah
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-malik-al-jawad-fi-nazm-al-haqaiq-wa-madh-al-asyad
  name:
    ar: فتح الملك الجواد في نظم الحقائق ومدح الأسياد
    en: Fath al-Malik al-Jawad fi Nazm al-Haqa'iq wa-Madh al-Asyad
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/13
      for:
        - name
        - author
    - work: idah
      at: 2/174
      for:
        - name
        - author
  review:
    status: model-labelled
