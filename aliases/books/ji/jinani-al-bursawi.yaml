- id: diwan-jinani-al-bursawi
  name:
    ar: ديوان جناني البرسوي
    en: Diwan Jinani al-Bursawi
    translit: Dīwān Jinānī al-Bursawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cinani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-jinan-li-jinani-al-bursawi
  name:
    ar: رياض الجنان لجناني البرسوي
    en: Riyad al-Jinan li-Jinani al-Bursawi
    translit: Riyāḍ al-jinān li-Jinānī al-Bursawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: cinani
      for:
        - name
        - author
  review:
    status: model-labelled
