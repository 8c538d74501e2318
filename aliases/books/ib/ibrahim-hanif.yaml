- id: khulasat-al-wafa-fi-sharh-al-shifa
  name:
    ar: خلاصة الوفاء في شرح الشفاء
    en: Khulasat al-Wafa fi Sharh al-Shifa
    translit: Khulāṣat al-wafāʼ fī sharḥ al-Shifāʼ
  language: ota
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
        - language
    - work: tdv
      at: hanif-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
