- id: sharh-umdat-al-ahkam-li-shihab-al-din-al-ghazzi-al-amiri
  name:
    ar: شرح عمدة الأحكام لشهاب الدين الغزي العامري
    en: Sharh Umdat al-Ahkam li-Shihab al-Din al-Ghazzi al-Amiri
    translit: Sharḥ ʻUmdat al-aḥkām li-Shihāb al-Dīn al-Ghazzī al-ʻĀmirī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: hadiyya
      at: 1/122
      for:
        - name
        - author
    - work: idah
      at: 2/120
      for:
        - name
        - author
    - work: kahhala
      at: 1/285
      for:
        - name
        - author
    - work: tdv
      at: gazzi-ahmed-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
