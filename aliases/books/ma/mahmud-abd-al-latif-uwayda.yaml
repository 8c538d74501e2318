- id: al-jami-li-ahkam-al-salat-mahmud-abd-al-latif-uwayda
  name:
    ar: الجامع لأحكام الصلاة
    en: al-Jami li-Ahkam al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 2051
  review:
    status: model-labelled

- id: al-jami-li-ahkam-al-siyam
  name:
    ar: الجامع لأحكام الصيام
    en: al-Jami li-Ahkam al-Siyam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 2050
  review:
    status: model-labelled
