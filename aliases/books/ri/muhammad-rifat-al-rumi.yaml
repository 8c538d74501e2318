- id: nafhat-al-riyad-al-aliya
  name:
    ar: نفحة الرياض العالية في بيان طريقة القادرية
    en: Nafhat al-Riyad al-Aliya fi Bayan Tariqat al-Qadiriyya
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/320
      for:
        - name
        - author
    - work: hadiyya
      at: 2/374
      for:
        - name
        - author
    - work: idah
      at: 2/668
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
