- id: hizb-al-bahr
  name:
    ar: حزب البحر
    en: Hizb al-Bahr
    translit: Ḥizb al-baḥr
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Litany of the Sea
    english-gloss:
      - The Orison of the Sea
      - The Prayer of the Sea
  sources:
    - work: kashf
      at: 1/661
      for:
        - name
        - author
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: fihrist
      at: work_2674
      for:
        - name
        - author
  review:
    status: model-labelled
