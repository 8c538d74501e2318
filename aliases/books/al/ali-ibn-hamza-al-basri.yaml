- id: al-tanbihat-ala-aghalit-al-ruwat
  name:
    ar: التنبيهات على أغاليط الرواة
    en: al-Tanbihat ala Aghalit al-Ruwat
  genres:
    - philology
    - literature
  prominence: 2
  editions:
    - shamela: 226
  ids:
    openiti: 0375IbnHamzaBasri.Tanbihat
  review:
    status: model-labelled
