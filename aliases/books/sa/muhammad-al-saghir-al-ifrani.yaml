- id: nuzhat-al-hadi
  name:
    ar: نزهة الحادي بأخبار ملوك القرن الحادي
    en: Nuzhat al-Hadi bi-Akhbar Muluk al-Qarn al-Hadi
    translit: Nuzhat al-ḥādī bi-akhbār mulūk al-qarn al-ḥādī
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
    - work: idah
      at: 2/638
      for:
        - name
        - author
    - work: kahhala
      at: 8/285
      for:
        - name
        - author
    - work: tdv
      at: ifreni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maslak-al-sahl
  name:
    ar: المسلك السهل في شرح توشيح ابن سهل
    en: al-Maslak al-Sahl fi Sharh Tawshih Ibn Sahl
    translit: al-Maslak al-sahl fī sharḥ Tawshīḥ Ibn Sahl
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
    - work: kahhala
      at: 8/285
      for:
        - name
        - author
    - work: tdv
      at: ifreni
      for:
        - name
        - author
  review:
    status: model-labelled
