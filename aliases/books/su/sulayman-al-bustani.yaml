- id: ibra-wa-dhikra
  name:
    ar: عبرة وذكرى
    en: Ibra wa-Dhikra
    translit: ʻIbrah wa-dhikrá
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - الدولة العثمانية قبل الدستور وبعده
  sources:
    - work: kahhala
      at: 4/260
      for:
        - name
        - author
  review:
    status: model-labelled
