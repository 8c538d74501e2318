- id: uqud-al-laal-fi-al-tawassul-li-l-nabi-bi-l-al
  name:
    ar: عقود اللآل في التوسل للنبي بالآل
    en: Uqud al-La'al fi al-Tawassul li-l-Nabi bi-l-Al
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/114
      for:
        - name
        - author
  review:
    status: model-labelled
