- id: dirasat-wa-tawjihat-islamiyya
  name:
    ar: دراسات وتوجيهات إسلامية
    en: Dirasat wa-Tawjihat Islamiyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 96557
  review:
    status: model-labelled

- id: diwan-al-shaykh-ahmad-sahnun
  name:
    ar: ديوان الشيخ أحمد سحنون
    en: Diwan al-Shaykh Ahmad Sahnun
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 96335
  review:
    status: model-labelled
