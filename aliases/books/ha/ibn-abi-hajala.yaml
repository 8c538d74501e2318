- id: diwan-al-sababa
  name:
    ar: ديوان الصبابة
    en: Diwan al-Sababa
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 580
  ids:
    openiti: 0776IbnAbiHajala.DiwanSababa
  review:
    status: model-labelled

- id: sukkardan-al-sultan
  name:
    ar: سكردان السلطان
    en: Sukkardan al-Sultan
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
