- id: bughyat-al-mubtadi
  name:
    ar: بغية المبتدي في اختصار متن كنز الدقائق
    en: Bughyat al-Mubtadi fi Ikhtisar Matn Kanz al-Daqa'iq
    translit: Bughyat al-mubtadī fī ikhtiṣār matn Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - kanz-al-daqaiq
  sources:
    - work: hadiyya
      at: 1/423
      for:
        - author
      says:
        name: بغية المبتدى في اختصار كنز الدقائق
    - work: kahhala
      at: 5/8
      for:
        - name
        - author
  review:
    status: model-labelled
