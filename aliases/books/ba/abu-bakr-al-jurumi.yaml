- id: nazm-al-aqaid-al-nasafiyya-abu-bakr-al-jurumi
  name:
    ar: نظم العقائد النسفية لأبي بكر الجورومي
    en: Nazm al-Aqa'id al-Nasafiyya li-Abi Bakr al-Jurumi
  genres:
    - creed
  prominence: 1
  relations:
    versification-of:
      - al-aqaid-al-nasafiyya
  sources:
    - work: kahhala
      at: 3/56
      for:
        - name
        - author
    - work: hadiyya
      at: 1/242
      for:
        - name
        - author
    - work: idah
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled
