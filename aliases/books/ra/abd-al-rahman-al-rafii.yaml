- id: shuara-al-wataniyya
  name:
    ar: شعراء الوطنية
    en: Shu'ara al-Wataniyya
    translit: Shuʻarāʼ al-waṭanīyah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1386CabdRahmanRafici.ShucaraWataniyya
  sources:
    - work: openiti
      at: 1386CabdRahmanRafici.ShucaraWataniyya
      for:
        - name
        - author
  review:
    status: model-labelled
