- id: al-taysir-fi-ahkam-al-tasir
  name:
    ar: التيسير في أحكام التسعير
    en: al-Taysir fi Ahkam al-Tas'ir
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36116
  ids:
    openiti: 1094IbnSacidMujaylidi.Taysir
  review:
    status: model-labelled
