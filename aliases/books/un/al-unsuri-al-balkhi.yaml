- id: diwan-al-unsuri-al-balkhi
  name:
    ar: ديوان العنصري البلخي
    en: Diwan al-Unsuri al-Balkhi
    translit: Dīwān al-ʻUnṣurī al-Balkhī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: unsuri
      for:
        - name
        - author
  review:
    status: model-labelled
