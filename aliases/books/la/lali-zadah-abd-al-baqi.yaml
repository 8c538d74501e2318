- id: al-mabda-wa-al-maad-li-lali-zadah-abd-al-baqi
  name:
    ar: المبدأ والمعاد للعلي زاده عبد الباقي
    en: al-Mabda wa-l-Ma'ad li-La'li Zadah Abd al-Baqi
    translit: al-Mabdaʼ wa-al-maʻād li-Laʻlī Zādah ʻAbd al-Bāqī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 5/74
      for:
        - name
        - author
    - work: tdv
      at: lalizade-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sarguzasht-li-lali-zadah-abd-al-baqi
  name:
    ar: سرگذشت للعلي زاده عبد الباقي
    en: Sarguzasht li-La'li Zadah Abd al-Baqi
    translit: Sarguzasht li-Laʻlī Zādah ʻAbd al-Bāqī
  language: ota
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: lalizade-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled
