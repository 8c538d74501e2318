- id: al-ishaa-li-ashrat-al-saa
  name:
    ar: الإشاعة لأشراط الساعة
    en: al-Isha'a li Ashrat al-Sa'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 132618
  ids:
    openiti: 1103IbnCabdRasulBarzanji.Ishaca
  review:
    status: model-labelled
