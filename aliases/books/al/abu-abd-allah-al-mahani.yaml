- id: risala-fi-al-nisba-li-al-mahani
  name:
    ar: رسالة في النسبة للماهاني
    en: Risala fi al-Nisba li-l-Mahani
    translit: Risālah fī al-nisbah lil-Māhānī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mahani
      for:
        - name
        - author
  review:
    status: model-labelled
