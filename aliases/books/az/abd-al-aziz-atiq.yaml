- id: ilm-al-badi
  name:
    ar: علم البديع
    en: Ilm al-Badi
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 17668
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
  review:
    status: model-labelled
