- id: al-ziyarat-mahmud-al-adawi-al-zukari
  name:
    ar: الزيارات لمحمود العدوي الزوكاري
    en: al-Ziyarat li-Mahmud al-Adawi al-Zukari
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/199
      for:
        - name
        - author
  review:
    status: model-labelled
