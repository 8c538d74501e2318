- id: gulshan-i-raz
  name:
    ar: كلشن راز
    en: Gulshan-i Raz
  genres:
    - sufism
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Mystic Rose Garden
      - The Secret Rose Garden
      - Garden of Mystery
  review:
    status: model-labelled
