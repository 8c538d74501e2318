- id: mashyakhat-abi-al-mawahib-al-hanbali
  name:
    ar: مشيخة أبي المواهب الحنبلي
    en: Mashyakhat Abi al-Mawahib al-Hanbali
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 202
  ids:
    openiti: 1126MuhammadHanbali.Mashyakha
  sources:
    - work: openiti
      at: 1126MuhammadHanbali.Mashyakha
      for:
        - author
    - work: shamela
      at: "202"
      for:
        - name
        - author
  review:
    status: model-labelled
