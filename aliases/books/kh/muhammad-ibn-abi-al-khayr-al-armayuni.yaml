- id: sharh-nuzhat-al-nuzzar-li-al-armayuni
  name:
    ar: شرح نزهة النظار للأرميوني
    en: Sharh Nuzhat al-Nuzzar li-l-Armayuni
    translit: Sharḥ Nuzhat al-nuẓẓār lil-Armayūnī
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - nuzhat-al-nuzzar
  sources:
    - work: tdv
      at: muhammed-b-ebul-hayr
      for:
        - name
        - author
  review:
    status: model-labelled
