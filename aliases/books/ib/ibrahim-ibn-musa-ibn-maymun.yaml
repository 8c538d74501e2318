- id: kifayat-al-abidin
  name:
    ar: كفاية العابدين
    en: Kifayat al-Abidin
  genres:
    - piety
  prominence: 2
  aliases:
    english-title:
      - The High Ways to Perfection
  review:
    status: model-labelled
