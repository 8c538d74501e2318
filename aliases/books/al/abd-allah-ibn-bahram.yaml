- id: manat-al-ahkam-wa-muin-al-qudat-wa-l-hukkam
  name:
    ar: مناط الأحكام ومعين القضاة والحكام
    en: Manat al-Ahkam wa-Mu'in al-Qudat wa-l-Hukkam
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    popular-name:
      - شروط ابن بهرام
  sources:
    - work: kahhala
      at: 6/113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/469
      for:
        - name
        - author
  review:
    status: model-labelled
