- id: al-hujja-al-rajiha
  name:
    ar: الحجة الراجحة في سلوك المحجة الواضحة
    en: al-Hujja al-Rajiha fi Suluk al-Mahajja al-Wadiha
    translit: al-Ḥujjah al-rājiḥah fī sulūk al-maḥajjah al-wāḍiḥah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/223
      for:
        - name
        - author
    - work: kahhala
      at: 11/248
      for:
        - name
        - author
  review:
    status: model-labelled
