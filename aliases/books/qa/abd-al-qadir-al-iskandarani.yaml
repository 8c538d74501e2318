- id: majallat-al-haqaiq
  name:
    ar: مجلة الحقائق
    en: Majallat al-Haqa'iq
  role: editor
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 29676
  ids:
    openiti: 1362CabdQadirIskandarani.MajallatHaqaiq
  review:
    status: model-labelled
