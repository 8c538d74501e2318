- id: zad-al-mujidd-al-sari
  name:
    ar: زاد المجد الساري لمطالع البخاري
    en: Zad al-Mujidd al-Sari li-Matali al-Bukhari
    translit: Zād al-mujidd al-sārī li-maṭāliʻ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: tdv
      at: ibn-sude
      for:
        - name
        - author
  review:
    status: model-labelled
