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

- id: kitab-al-aba-wa-l-ummahat-ali-ibn-hamza-al-basri
  name:
    ar: كتاب الآباء والأمهات لعلي بن حمزة البصري
    en: Kitab al-Aba wa-l-Ummahat li-Ali ibn Hamza al-Basri
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 7/83
      for:
        - name
        - author
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
    - work: idah
      at: 2/260
      for:
        - name
        - author
  review:
    status: model-labelled
