- id: khulasat-al-tanwir-wa-dhakhirat-al-muhtaj-wa-l-faqir
  name:
    ar: خلاصة التنوير وذخيرة المحتاج والفقير
    en: Khulasat al-Tanwir wa-Dhakhirat al-Muhtaj wa-l-Faqir
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    versification-of:
      - tanwir-al-absar
  sources:
    - work: kahhala
      at: 13/35
      for:
        - name
        - author
    - work: hadiyya
      at: 2/482
      for:
        - name
        - author
  review:
    status: model-labelled
