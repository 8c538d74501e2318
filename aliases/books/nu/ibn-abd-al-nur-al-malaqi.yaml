- id: rasf-al-mabani
  name:
    ar: رصف المباني في شرح حروف المعاني
    en: Rasf al-Mabani fi Sharh Huruf al-Ma'ani
    translit: Raṣf al-mabānī fī sharḥ ḥurūf al-maʻānī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - رصف المباني
  sources:
    - work: kashf
      at: 1/908
      for:
        - name
        - author
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 1/305
      for:
        - name
        - author
    - work: tdv
      at: ibn-abdunnur
      for:
        - name
        - author
  review:
    status: model-labelled
