- id: al-lamaat-fakhr-al-din-al-iraqi
  name:
    ar: اللمعات
    en: al-Lama'at
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Divine Flashes
  sources:
    - work: kahhala
      at: 1/38
      for:
        - name
        - author
  review:
    status: model-labelled
