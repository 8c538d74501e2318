- id: gulshan-i-raz
  name:
    ar: كلشن راز
    en: Gulshan-i Raz
    translit: Gulshan-i rāz
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Mystic Rose Garden
      - The Secret Rose Garden
      - Garden of Mystery
    english-gloss:
      - The Rose Garden of Secrets
  translations:
    - language: fr
      title: La Roseraie du mystère
    - language: de
      title: Rosenflor des Geheimnisses
    - language: tr
      title: Gülşen-i Râz
  sources:
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: fihrist
      at: work_1364
      for:
        - name
        - author
  review:
    status: model-labelled
