- id: diwan-qatran-al-tabrizi
  name:
    ar: ديوان قطران التبريزي
    en: Diwan Qatran al-Tabrizi
    translit: Dīwān Qaṭrān al-Tabrīzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: katran-i-tebrizi
      for:
        - name
        - author
  review:
    status: model-labelled
