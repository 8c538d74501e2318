- id: badai-al-badaih
  name:
    ar: بدائع البدائه
    en: Bada'i al-Bada'ih
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21559
  ids:
    openiti: 0613CaliIbnZafir.BadaicBadaih
  sources:
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-tanbihat-ala-ajaib-al-tashbihat
  name:
    ar: غرائب التنبيهات على عجائب التشبيهات
    en: Ghara'ib al-Tanbihat ala Aja'ib al-Tashbihat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1595
      editor: محمد زغلول سلام ومصطفى الصاوي الجويني
      publisher: دار المعارف
      place: القاهرة
  ids:
    openiti: 0613CaliIbnZafir.GharaibTanbihat
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/113
      for:
        - author
  review:
    status: model-labelled
