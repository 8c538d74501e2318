- id: fath-al-alim-fi-manaqib-al-shaykh-abd-al-salam-ibn-salim
  name:
    ar: فتح العليم في مناقب الشيخ عبد السلام بن سليم
    en: Fath al-Alim fi Manaqib al-Shaykh Abd al-Salam ibn Salim
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 2/167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhyil-al-miyar
  name:
    ar: تذييل المعيار
    en: Tadhyil al-Mi'yar
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 1
  relations:
    continuation-of:
      - al-miyar-al-murib
  sources:
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 1/278
      for:
        - name
        - author
  review:
    status: model-labelled
