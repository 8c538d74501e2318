- id: al-tawasin
  name:
    ar: الطواسين
    en: al-Tawasin
    translit: al-Ṭawāsīn
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Tawasin of Mansur al-Hallaj
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-hallaj
  name:
    ar: ديوان الحلاج
    en: Diwan al-Hallaj
    translit: Dīwān al-Ḥallāj
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-title:
      - "Hallaj: Poems of a Sufi Martyr"
  review:
    status: model-labelled
