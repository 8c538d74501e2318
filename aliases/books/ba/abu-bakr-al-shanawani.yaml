- id: al-durra-al-shanawaniyya
  name:
    ar: الدرة الشنوانية على شرح الآجرومية
    en: al-Durra al-Shanawaniyya ala Sharh al-Ajurrumiyya
    translit: al-Durrah al-Shanawānīyah ʻalá Sharḥ al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 3/59
      for:
        - name
        - author
    - work: tdv
      at: senevani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-huda
  name:
    ar: منهاج الهدى إلى مجيب الندا
    en: Minhaj al-Huda ila Mujib al-Nida
    translit: Minhāj al-hudá ilá Mujīb al-nidā
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 2/590
      for:
        - name
        - author
    - work: tdv
      at: senevani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-uli-al-albab-ila-musil-al-tullab
  name:
    ar: هداية أولي الألباب إلى موصل الطلاب
    en: Hidayat Uli al-Albab ila Musil al-Tullab
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - musil-al-tullab
  sources:
    - work: kahhala
      at: 3/59
      for:
        - name
        - author
    - work: tdv
      at: senevani
      for:
        - name
        - author
  review:
    status: model-labelled
