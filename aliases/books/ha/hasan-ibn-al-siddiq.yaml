- id: gharaib-al-badai-wa-ajaib-al-waqai
  name:
    ar: غرائب البدائع وعجائب الوقائع
    en: Ghara'ib al-Bada'i wa-Aja'ib al-Waqa'i
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/299
      for:
        - name
        - author
  review:
    status: model-labelled
