- id: al-sayf-al-maslul-ala-man-yunkir-al-manqul
  name:
    ar: السيف المسلول على من ينكر المنقول
    en: al-Sayf al-Maslul ala Man Yunkir al-Manqul
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 3/71
      for:
        - name
        - author
    - work: hadiyya
      at: 1/241
      for:
        - author
    - work: idah
      at: 2/36
      for:
        - name
        - author
  review:
    status: model-labelled
