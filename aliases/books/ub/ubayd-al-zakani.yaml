- id: mush-wa-gurba
  name:
    ar: موش وكربه
    en: Mush wa-Gurba
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: akhlaq-al-ashraf
  name:
    ar: أخلاق الأشراف
    en: Akhlaq al-Ashraf
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Ethics of the Aristocrats
  review:
    status: model-labelled

- id: ushshaq-namah-li-al-zakani
  name:
    ar: عشاق نامه للزاكاني
    en: Ushshaq Namah li-l-Zakani
    translit: ʻUshshāq nāmah lil-Zākānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ubeyd-i-zakani
      for:
        - name
        - author
    - work: fihrist
      at: work_21028
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-al-zakani
  name:
    ar: ديوان الزاكاني
    en: Diwan al-Zakani
    translit: Dīwān al-Zākānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ubeyd-i-zakani
      for:
        - name
        - author
  review:
    status: model-labelled
