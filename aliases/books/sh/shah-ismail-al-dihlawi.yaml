- id: taqwiyat-al-iman
  name:
    ar: تقوية الإيمان
    en: Taqwiyat al-Iman
    translit: Taqwiyat al-īmān
  language: ur
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - رسالة التوحيد المسمى بتقوية الإيمان
    english-title:
      - Strengthening of the Faith
  editions:
    - shamela: 1123
      editor: سيد عبد الماجد الغوري
      publisher: دار وحي القلم
      place: دمشق
      year: 2003 CE
  ids:
    openiti: 1246IbnCabdGhaniDihlawi.RisalatTawhid
  note: Written in Urdu; the row is Abu al-Hasan al-Nadwi's Arabic version.
  sources:
    - work: shamela
      at: "1123"
      for:
        - author
  review:
    status: model-labelled
