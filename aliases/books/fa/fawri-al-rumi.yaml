- id: diwan-fawri-al-rumi
  name:
    ar: ديوان فوري الرومي
    en: Diwan Fawri al-Rumi
    translit: Dīwān Fawrī al-Rūmī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fevri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-i-sulaymani
  name:
    ar: أخلاق سليماني
    en: Akhlaq-i Sulaymani
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/147
      for:
        - name
        - author
    - work: tdv
      at: fevri
      for:
        - name
        - author
  review:
    status: model-labelled
