- id: al-tawasin
  name:
    ar: الطواسين
    en: al-Tawasin
  genres:
    - sufism
  prominence: 3
  review:
    status: model-labelled

- id: diwan-al-hallaj
  name:
    ar: ديوان الحلاج
    en: Diwan al-Hallaj
  genres:
    - poetry
    - sufism
  prominence: 3
  review:
    status: model-labelled
