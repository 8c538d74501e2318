- id: al-miftah-li-bad-asrar-al-karim-al-fattah
  name:
    ar: المفتاح لبعض أسرار الكريم الفتاح
    en: al-Miftah li-Ba'd Asrar al-Karim al-Fattah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
    - work: kashf
      at: 2/1770
      for:
        - name
        - author
  review:
    status: model-labelled
