- id: sharh-hidayat-al-hikma-li-muhammad-ibn-mubarak-shah-al-bukhari
  name:
    ar: شرح هداية الحكمة لمحمد بن مبارك شاه البخاري
    en: Sharh Hidayat al-Hikma li-Muhammad ibn Mubarak Shah al-Bukhari
    translit: Sharḥ Hidāyat al-ḥikmah li-Muḥammad ibn Mubārak Shāh al-Bukhārī
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - hidayat-al-hikma
  sources:
    - work: tdv
      at: muhammed-b-mubareksah
      for:
        - name
        - author
  review:
    status: model-labelled
