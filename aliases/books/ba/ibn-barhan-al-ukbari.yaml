- id: usul-al-lugha-li-ibn-barhan-al-ukbari
  name:
    ar: أصول اللغة لابن برهان العكبري
    en: Usul al-Lugha li-Ibn Barhan al-Ukbari
    translit: Uṣūl al-lughah li-Ibn Barhān al-ʻUkbarī
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/634
      for:
        - name
        - author
    - work: kahhala
      at: 6/210
      for:
        - name
        - author
  review:
    status: model-labelled
