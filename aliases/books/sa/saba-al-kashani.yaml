- id: diwan-saba-al-kashani
  name:
    ar: ديوان صبا الكاشاني
    en: Diwan Saba al-Kashani
    translit: Dīwān Ṣabā al-Kāshānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: saba-yi-kasani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gulshan-i-saba
  name:
    ar: گلشن صبا
    en: Gulshan-i Saba
    translit: Gulshan-i Ṣabā
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: saba-yi-kasani
      for:
        - name
        - author
  review:
    status: model-labelled
