- id: minhat-al-ashab
  name:
    ar: منحة الأصحاب لمن أراد سلوك طريق الأصفياء والأحباب
    en: Minhat al-Ashab li-man Arada Suluk Tariq al-Asfiya wa-l-Ahbab
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/270
      for:
        - name
        - author
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 2/578
      for:
        - name
        - author
  review:
    status: model-labelled
