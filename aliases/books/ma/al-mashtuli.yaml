- id: salwat-al-ahzan
  name:
    ar: سلوة الأحزان للاجتناب عن مجالسة الأحداث والنسوان
    en: Salwat al-Ahzan
  attribution: disputed
  attribution_note: Also ascribed to Abu Bakr al-Khaffaf (d. 543).
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 655
  ids:
    openiti: 1167IbnHamidMashtuli.SalwatAhzan
  review:
    status: model-labelled
