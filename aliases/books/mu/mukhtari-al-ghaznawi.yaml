- id: diwan-mukhtari-al-ghaznawi
  name:
    ar: ديوان مختاري الغزنوي
    en: Diwan Mukhtari al-Ghaznawi
    translit: Dīwān Mukhtārī al-Ghaznawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: muhtari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hunarnamah-i-yamini
  name:
    ar: هنرنامه يميني
    en: Hunarnamah-i Yamini
    translit: Hunarnāmah-i Yamīnī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: muhtari
      for:
        - name
        - author
  review:
    status: model-labelled
