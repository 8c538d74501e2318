- id: akhbar-al-ulama-li-al-fashani
  name:
    ar: أخبار العلماء للفاشاني
    en: Akhbar al-Ulama li-l-Fashani
    translit: Akhbār al-ʻulamāʼ lil-Fāshānī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
    - work: kahhala
      at: 11/312
      for:
        - name
        - author
  review:
    status: model-labelled
