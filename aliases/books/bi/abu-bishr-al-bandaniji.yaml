- id: al-taqfiya-fi-al-lugha
  name:
    ar: التقفية في اللغة
    en: al-Taqfiya fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 14041
  ids:
    openiti: 0284Bandaniji.Taqfiya
  sources:
    - work: hadiyya
      at: 2/548
      for:
        - author
    - work: ibn-al-nadim
      at: "90"
      for:
        - author
  review:
    status: model-labelled

- id: maani-al-shir-abu-bishr-al-bandaniji
  name:
    ar: معاني الشعر لأبي بشر البندنيجي
    en: Ma'ani al-Shi'r li-Abi Bishr al-Bandaniji
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 13/256
      for:
        - name
        - author
    - work: hadiyya
      at: 2/548
      for:
        - name
        - author
    - work: idah
      at: 2/506
      for:
        - name
        - author
  review:
    status: model-labelled
