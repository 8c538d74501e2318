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
      publisher: دار المعارف
  ids:
    openiti: 0613CaliIbnZafir.GharaibTanbihat
  review:
    status: model-labelled
