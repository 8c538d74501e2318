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

- id: shahanshahnama-saba-al-kashani
  name:
    ar: شاهنشاه نامه لصبا الكاشاني
    en: Shahanshahnama li-Saba al-Kashani
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_589
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
