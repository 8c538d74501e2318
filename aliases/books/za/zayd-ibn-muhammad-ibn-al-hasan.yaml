- id: irsal-al-anfas-li-itfa-al-nibras
  name:
    ar: إرسال الأنفاس لإطفاء النبراس
    en: Irsal al-Anfas li-Itfa al-Nibras
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/377
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majaz-ila-haqiqat-al-ijaz
  name:
    ar: المجاز إلى حقيقة الإيجاز
    en: al-Majaz ila Haqiqat al-Ijaz
  genres:
    - rhetoric
  prominence: 1
  relations:
    commentary-on:
      - al-ijaz-fi-ilmay-al-maani-wa-l-bayan
  sources:
    - work: kahhala
      at: 4/191
      for:
        - name
        - author
    - work: hadiyya
      at: 1/377
      for:
        - name
        - author
  review:
    status: model-labelled
