- id: sharh-minhaj-al-wusul-li-burhan-al-din-al-ibri
  name:
    ar: شرح منهاج الوصول لبرهان الدين العبري
    en: Sharh Minhaj al-Wusul li-Burhan al-Din al-Ibri
    translit: Sharḥ Minhāj al-wuṣūl li-Burhān al-Dīn al-ʻIbrī
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - minhaj-al-wusul
  sources:
    - work: hadiyya
      at: 1/649
      for:
        - name
        - author
    - work: kahhala
      at: 6/136
      for:
        - name
        - author
    - work: tdv
      at: ibri
      for:
        - name
        - author
  review:
    status: model-labelled
