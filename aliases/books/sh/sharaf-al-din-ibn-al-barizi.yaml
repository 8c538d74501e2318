- id: masail-tahlil-al-haid-min-al-ihram
  name:
    ar: مسائل تحليل الحائض من الإحرام
    en: Masa'il Tahlil al-Ha'id min al-Ihram
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17261
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.MasailTahlilHaid
  review:
    status: model-labelled

- id: nasikh-al-quran-al-aziz-wa-mansukhuhu
  name:
    ar: ناسخ القرآن العزيز ومنسوخه
    en: Nasikh al-Quran al-Aziz wa-Mansukhuhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 2209
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0738IbnCabdRahimSharafDinHamawi.NasikhQuran
  review:
    status: model-labelled
