- id: al-fath-al-qarib
  name:
    ar: الفتح القريب في سيرة الحبيب
    en: al-Fath al-Qarib fi Sirat al-Habib
    translit: al-Fatḥ al-qarīb fī sīrat al-Ḥabīb
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
    - work: hadiyya
      at: 2/174
      for:
        - name
        - author
    - work: kahhala
      at: 8/218
      for:
        - name
        - author
  review:
    status: model-labelled
