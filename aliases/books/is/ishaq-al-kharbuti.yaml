- id: diya-al-qulub-ishaq-al-kharbuti
  name:
    ar: ضياء القلوب لإسحاق الخربوتي
    en: Diya al-Qulub li-Ishaq al-Kharbuti
  language: ota
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 2/233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-ilm-al-kalam
  name:
    ar: زبدة علم الكلام
    en: Zubdat Ilm al-Kalam
  language: ota
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/203
      for:
        - name
        - author
  review:
    status: model-labelled
