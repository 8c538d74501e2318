- id: dhakhair-al-mujtahidin
  name:
    ar: ذخائر المجتهدين في شرح معالم الدين
    en: Dhakha'ir al-Mujtahidin fi Sharh Ma'alim al-Din
    translit: Dhakhāʼir al-mujtahidīn fī sharḥ Maʻālim al-dīn
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 4/163
      for:
        - name
        - author
    - work: tdv
      at: necefi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-falsafat-darwin
  name:
    ar: نقد فلسفة داروين
    en: Naqd Falsafat Darwin
    translit: Naqd falsafat Dārwīn
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 4/163
      for:
        - author
    - work: tdv
      at: necefi
      for:
        - name
        - author
  review:
    status: model-labelled
