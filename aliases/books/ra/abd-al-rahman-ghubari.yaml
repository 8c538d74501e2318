- id: kabahnamah
  name:
    ar: كعبه نامه
    en: Ka'bahnamah
    translit: Kaʻbahnāmah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: gubari-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shabistan-i-khayal-li-abd-al-rahman-ghubari
  name:
    ar: شبستان خيال لعبد الرحمن غباري
    en: Shabistan-i Khayal li-Abd al-Rahman Ghubari
    translit: Shabistān-i khayāl li-ʻAbd al-Raḥmān Ghubārī
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: gubari-abdurrahman
      for:
        - name
        - author
  review:
    status: model-labelled
