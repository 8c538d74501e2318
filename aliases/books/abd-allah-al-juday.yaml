- id: tahrir-ulum-al-hadith
  name:
    ar: تحرير علوم الحديث
    en: Tahrir Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 1416
  review:
    status: model-labelled

- id: taysir-ilm-usul-al-fiqh
  name:
    ar: تيسير علم أصول الفقه
    en: Taysir Ilm Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 22396
  review:
    status: model-labelled
