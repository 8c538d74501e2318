- id: al-nisa-al-shawair-abu-al-faraj-al-shalhi
  name:
    ar: النساء الشواعر لأبي الفرج الشلحي
    en: al-Nisa al-Shawa'ir li-Abi al-Faraj al-Shalhi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/222
      for:
        - name
        - author
  review:
    status: model-labelled
