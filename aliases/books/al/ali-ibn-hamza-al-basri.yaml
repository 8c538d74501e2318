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
  sources:
    - work: idah
      at: 1/322
      for:
        - author
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
    - work: kahhala
      at: 7/83
      for:
        - name
        - author
  review:
    status: model-labelled
