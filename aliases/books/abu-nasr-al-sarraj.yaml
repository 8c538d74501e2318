- id: al-luma-fi-al-tasawwuf
  name:
    ar: اللمع في التصوف
    en: al-Luma fi al-Tasawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - اللمع
    english-gloss:
      - The Book of Flashes
  review:
    status: model-labelled
