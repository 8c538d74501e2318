- id: diwan-ashraf-ughli-al-rumi
  name:
    ar: ديوان أشرف أوغلي الرومي
    en: Diwan Ashraf Ughli al-Rumi
    translit: Dīwān Ashraf Ūghlī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: esrefoglu-rumi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muzakki-al-nufus
  name:
    ar: مزكي النفوس
    en: Muzakki al-Nufus
    translit: Muzakkī al-nufūs
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: esrefoglu-rumi
      for:
        - name
        - author
  review:
    status: model-labelled
