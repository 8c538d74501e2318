- id: al-muqaddimat-ala-kitab-sibawayh
  name:
    ar: المقدمات على كتاب سيبويه
    en: al-Muqaddimat ala Kitab Sibawayh
    translit: al-Muqaddimāt ʻalá Kitāb Sībawayh
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: kahhala
      at: 4/274
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tarave
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarshih-fi-al-nahw
  name:
    ar: الترشيح في النحو
    en: al-Tarshih fi al-Nahw
    translit: al-Tarshīḥ fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/399
      for:
        - author
      says:
        name: الترشيح
    - work: hadiyya
      at: 1/398
      for:
        - name
        - author
    - work: kahhala
      at: 4/274
      for:
        - name
        - author
  review:
    status: model-labelled
