- id: saljuq-namah-li-qanii-al-tusi
  name:
    ar: سلجوق نامه لقانعي الطوسي
    en: Saljuq Namah li-Qani'i al-Tusi
    translit: Saljūq nāmah li-Qāniʻī al-Ṭūsī
  language: fa
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kanii-i-tusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalilah-wa-dimnah-li-qanii-al-tusi
  name:
    ar: كليله ودمنه لقانعي الطوسي
    en: Kalilah wa-Dimnah li-Qani'i al-Tusi
    translit: Kalīlah wa-Dimnah li-Qāniʻī al-Ṭūsī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kanii-i-tusi
      for:
        - name
        - author
  review:
    status: model-labelled
