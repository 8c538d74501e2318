- id: zij-al-sind-hind-al-kabir
  name:
    ar: زيج السند هند الكبير
    en: Zij al-Sind Hind al-Kabir
    translit: Zīj al-Sind Hind al-kabīr
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: fezari-muhammed-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zij-ala-sini-al-arab
  name:
    ar: الزيج على سني العرب
    en: al-Zij ala Sini al-Arab
    translit: al-Zīj ʻalá sinī al-ʻArab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: fezari-muhammed-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
