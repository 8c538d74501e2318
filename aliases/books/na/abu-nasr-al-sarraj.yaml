- id: al-luma-fi-al-tasawwuf
  name:
    ar: اللمع في التصوف
    en: al-Luma fi al-Tasawwuf
    translit: al-Lumaʻ fī al-taṣawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - اللمع
    english-gloss:
      - The Book of Flashes
      - The Book of Light Flashes on Sufism
  translations:
    - language: de
      title: Schlaglichter über das Sufitum
    - language: tr
      title: İslâm Tasavvufu
  review:
    status: model-labelled
