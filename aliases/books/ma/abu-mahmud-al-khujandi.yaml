- id: risala-fi-tashih-al-mayl-wa-ard-al-balad
  name:
    ar: رسالة في تصحيح الميل وعرض البلد
    en: Risala fi Tashih al-Mayl wa-Ard al-Balad
    translit: Risālah fī taṣḥīḥ al-mayl wa-ʻarḍ al-balad
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: hucendi-hamid-b-hidir
      for:
        - name
        - author
  review:
    status: model-labelled
