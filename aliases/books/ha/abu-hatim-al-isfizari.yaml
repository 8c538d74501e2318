- id: athar-i-ulwi
  name:
    ar: آثار علوي
    en: Athar-i Ulwi
    translit: Āthār-i ʻulwī
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: isfizari-ebu-hatim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtisar-fi-usul-uqlidis
  name:
    ar: اختصار في أصول أقليدس
    en: Ikhtisar fi Usul Uqlidis
    translit: Ikhtiṣār fī Uṣūl Uqlīdis
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: isfizari-ebu-hatim
      for:
        - name
        - author
  review:
    status: model-labelled
