- id: nur-al-ayn
  name:
    ar: نور العين في إصلاح جامع الفصولين
    en: Nur al-Ayn fi Islah Jami al-Fusulayn
    translit: Nūr al-ʻayn fī iṣlāḥ Jāmiʻ al-fuṣūlayn
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/272
      for:
        - name
        - author
    - work: kahhala
      at: 12/76
      for:
        - name
        - author
    - work: tdv
      at: nisancizade-muhyiddin-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled
