- id: al-mumti-fi-al-tasrif
  name:
    ar: الممتع الكبير في التصريف
    en: al-Mumti al-Kabir fi al-Tasrif
    translit: al-Mumtiʻ al-kabīr fī al-taṣrīf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الممتع في التصريف
  editions:
    - shamela: 8667
  ids:
    openiti: 0669IbnCusfurHadramiIshbili.MumticKabirFiTasrif
  review:
    status: model-labelled

- id: darair-al-shir
  name:
    ar: ضرائر الشعر
    en: Dara'ir al-Shi'r
  genres:
    - grammar
    - literature
  prominence: 2
  editions:
    - shamela: 37489
      editor: السيد إبراهيم محمد
      publisher: دار الأندلس
  ids:
    openiti: 0669IbnCusfurHadramiIshbili.DarairShicr
  review:
    status: model-labelled
