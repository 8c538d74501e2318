- id: al-qawaid-al-sufiyya-muhammad-ibn-umar-al-ghamri
  name:
    ar: القواعد الصوفية لمحمد بن عمر الغمري
    en: al-Qawa'id al-Sufiyya li-Muhammad ibn Umar al-Ghamri
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/77
      for:
        - name
        - author
    - work: hadiyya
      at: 2/195
      for:
        - name
        - author
    - work: idah
      at: 2/242
      for:
        - name
        - author
  review:
    status: model-labelled
