- id: al-sawanih-ahmad-al-ghazali
  name:
    ar: السوانح
    en: al-Sawanih
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - سوانح العشاق
    english-title:
      - Inspirations from the World of Pure Spirits
  sources:
    - work: kashf
      at: 2/1009
      for:
        - name
        - author
    - work: kahhala
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled
