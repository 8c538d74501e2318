- id: diwan-wisal-al-shirazi
  name:
    ar: ديوان وصال الشيرازي
    en: Diwan Wisal al-Shirazi
    translit: Dīwān Wiṣāl al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: visal-i-sirazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bazm-i-visal
  name:
    ar: بزم وصال
    en: Bazm-i Visal
    translit: Bazm-i Viṣāl
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: visal-i-sirazi
      for:
        - name
        - author
  review:
    status: model-labelled
