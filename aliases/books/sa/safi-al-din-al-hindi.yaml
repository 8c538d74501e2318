- id: al-faiq-fi-usul-al-fiqh
  name:
    ar: الفائق في أصول الفقه
    en: al-Fa'iq fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 18281
  ids:
    openiti: 0715SafiHindi.Faiq
  review:
    status: model-labelled

- id: nihayat-al-wusul-fi-dirayat-al-usul
  name:
    ar: نهاية الوصول في دراية الأصول
    en: Nihayat al-Wusul fi Dirayat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 16562
  ids:
    openiti: 0715SafiHindi.NihayatWusul
  review:
    status: model-labelled
