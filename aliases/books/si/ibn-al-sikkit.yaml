- id: islah-al-mantiq
  name:
    ar: إصلاح المنطق
    en: Islah al-Mantiq
    translit: Iṣlāḥ al-manṭiq
  genres:
    - philology
  prominence: 3
  editions:
    - shamela: 7508
  ids:
    openiti: 0244IbnSikkit.IslahMantiq
  review:
    status: model-labelled

- id: al-alfaz-ibn-al-sikkit
  name:
    ar: الألفاظ
    en: al-Alfaz
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13249
  ids:
    openiti: 0244IbnSikkit.Alfaz
  review:
    status: model-labelled

- id: al-qalb-wa-al-ibdal
  name:
    ar: القلب والإبدال
    en: al-Qalb wa-l-Ibdal
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 5420
  ids:
    openiti: 0244IbnSikkit.QalbWaIbdal
  review:
    status: model-labelled

- id: al-kanz-al-lughawi
  name:
    ar: الكنز اللغوي في اللسان العربي
    en: al-Kanz al-Lughawi
  co_authors:
    - al-asmai
  genres:
    - dictionaries
  prominence: 1
  aliases:
    full-title:
      - الكنز اللغوي في اللسن العربي
  editions:
    - shamela: 8533
      editor: أوغست هفنر
      publisher: مكتبة المتنبي
  ids:
    openiti: 0244IbnSikkit.KanzLughawi
  review:
    status: model-labelled
