- id: ilm-al-badi
  name:
    ar: علم البديع
    en: Ilm al-Badi
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 17668
      publisher: دار النهضة العربية
      place: بيروت
  review:
    status: model-labelled

- id: ilm-al-bayan
  name:
    ar: علم البيان
    en: Ilm al-Bayan
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 17669
      publisher: دار النهضة العربية
      place: بيروت
  review:
    status: model-labelled

- id: ilm-al-arud-wa-al-qafiya
  name:
    ar: علم العروض والقافية
    en: Ilm al-Arud wa-l-Qafiya
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 11298
      publisher: دار النهضة العربية
      place: بيروت
      volumes: 1
  review:
    status: model-labelled

- id: ilm-al-maani
  name:
    ar: علم المعاني
    en: Ilm al-Ma'ani
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 17670
      publisher: دار النهضة العربية
      place: بيروت
      year: 1430/2009
  review:
    status: model-labelled
