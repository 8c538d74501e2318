- id: diwan-niyazi-al-misri
  name:
    ar: ديوان نيازي المصري
    en: Diwan Niyazi al-Misri
  language: ota
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/305
      for:
        - author
  review:
    status: model-labelled

- id: mawaid-al-irfan-wa-awaid-al-ihsan
  name:
    ar: موائد العرفان وعوائد الإحسان
    en: Mawa'id al-Irfan wa-Awa'id al-Ihsan
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - موائد العرفان
  sources:
    - work: kahhala
      at: 12/50
      for:
        - name
        - author
    - work: idah
      at: 2/603
      for:
        - name
        - author
  review:
    status: model-labelled
