- id: sharh-kitab-uqlidis-fi-al-usul-li-al-nayrizi
  name:
    ar: شرح كتاب أقليدس في الأصول للنيريزي
    en: Sharh Kitab Uqlidis fi al-Usul li-l-Nayrizi
    translit: Sharḥ Kitāb Uqlīdis fī al-uṣūl lil-Nayrīzī
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - usul-uqlidis
  sources:
    - work: tdv
      at: neyrizi
      for:
        - name
        - author
  review:
    status: model-labelled
