- id: risala-fi-al-jabr-wa-al-ikhtiyar-li-muhammad-amin-al-uskudari
  name:
    ar: رسالة في الجبر والاختيار لمحمد أمين الأسكداري
    en: Risala fi al-Jabr wa-l-Ikhtiyar li-Muhammad Amin al-Uskudari
    translit: Risālah fī al-jabr wa-al-ikhtiyār li-Muḥammad Amīn al-Uskudārī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: uskudari-mehmed-emin
      for:
        - name
        - author
  review:
    status: model-labelled
