- id: al-hawi-fi-ilm-al-tadawi
  name:
    ar: الحاوي في علم التداوي
    en: al-Hawi fi Ilm al-Tadawi
    translit: al-Ḥāwī fī ʻilm al-tadāwī
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0730NajmDinShirazi.HawiFiCilmTadawi
  sources:
    - work: kashf
      at: 1/628
      for:
        - name
        - author
    - work: kahhala
      at: 12/153
      for:
        - name
        - author
    - work: tdv
      at: sirazi-mahmud-b-ilyas
      for:
        - name
        - author
    - work: fihrist
      at: work_1714
      for:
        - name
        - author
    - work: openiti
      at: 0730NajmDinShirazi.HawiFiCilmTadawi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aghdhiya-wa-l-ashriba-mahmud-ibn-ilyas-al-shirazi
  name:
    ar: الأغذية والأشربة لمحمود بن إلياس الشيرازي
    en: al-Aghdhiya wa-l-Ashriba li-Mahmud ibn Ilyas al-Shirazi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/153
      for:
        - name
        - author
    - work: tdv
      at: sirazi-mahmud-b-ilyas
      for:
        - name
        - author
  review:
    status: model-labelled
