- id: masail-tahlil-al-haid-min-al-ihram
  name:
    ar: مسائل تحليل الحائض من الإحرام
    en: Masa'il Tahlil al-Ha'id min al-Ihram
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17261
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.MasailTahlilHaid
  sources:
    - work: openiti
      at: 0738IbnCabdRahimSharafDinHamawi.MasailTahlilHaid
      for:
        - author
    - work: shamela
      at: "17261"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasikh-al-quran-al-aziz-wa-mansukhuhu
  name:
    ar: ناسخ القرآن العزيز ومنسوخه
    en: Nasikh al-Qur'an al-Aziz wa-Mansukhuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2209
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      year: 1418/1998
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.NasikhQuran
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - author
  review:
    status: model-labelled
