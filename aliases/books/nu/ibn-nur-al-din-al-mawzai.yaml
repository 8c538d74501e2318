- id: taysir-al-bayan-li-ahkam-al-quran
  name:
    ar: تيسير البيان لأحكام القرآن
    en: Taysir al-Bayan li-Ahkam al-Quran
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 14827
  ids:
    openiti: 0825IbnNurDin.TaysirBayan
  review:
    status: model-labelled
