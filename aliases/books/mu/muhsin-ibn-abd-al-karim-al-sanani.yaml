- id: al-haykal-al-latif
  name:
    ar: الهيكل اللطيف في حلية الجسد الشريف
    en: al-Haykal al-Latif fi Hilyat al-Jasad al-Sharif
    translit: al-Haykal al-laṭīf fī ḥilyat al-jasad al-sharīf
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled
