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
  sources:
    - work: kashf
      at: 2/1562
      for:
        - name
        - author
    - work: hadiyya
      at: 1/447
      for:
        - name
        - author
    - work: kahhala
      at: 6/89
      for:
        - name
        - author
    - work: fihrist
      at: work_1139
      for:
        - author
  review:
    status: model-labelled
