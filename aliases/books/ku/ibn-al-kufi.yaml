- id: al-hamz-li-ibn-al-kufi
  name:
    ar: الهمز لابن الكوفي
    en: al-Hamz li-Ibn al-Kufi
    translit: al-Hamz li-Ibn al-Kūfī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: idah
      at: 2/351
      for:
        - name
        - author
    - work: kahhala
      at: 7/213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-shir-wa-ikhtilaf-al-ulama-fih
  name:
    ar: معاني الشعر واختلاف العلماء فيه
    en: Ma'ani al-Shi'r wa-Ikhtilaf al-Ulama Fih
    translit: Maʻānī al-shiʻr wa-ikhtilāf al-ʻulamāʼ fīh
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/680
      for:
        - name
        - author
    - work: kahhala
      at: 7/213
      for:
        - name
        - author
  review:
    status: model-labelled
