- id: safinat-al-mulk-wa-nafisat-al-fulk
  name:
    ar: سفينة الملك ونفيسة الفلك
    en: Safinat al-Mulk wa-Nafisat al-Fulk
    translit: Safīnat al-mulk wa-nafīsat al-fulk
  genres:
    - other-sciences
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/375
      for:
        - author
    - work: idah
      at: 2/18
      for:
        - name
        - author
    - work: kahhala
      at: 9/58
      for:
        - name
        - author
  review:
    status: model-labelled
