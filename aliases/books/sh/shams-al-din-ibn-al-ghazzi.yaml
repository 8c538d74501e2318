- id: diwan-al-islam
  name:
    ar: ديوان الإسلام
    en: Diwan al-Islam
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1488
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
  ids:
    openiti: 1167IbnCabdRahmanGhazzi.DiwanIslam
  review:
    status: model-labelled
