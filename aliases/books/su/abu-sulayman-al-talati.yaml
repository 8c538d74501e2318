- id: sharh-aqidat-al-tawhid-li-al-talati
  name:
    ar: شرح عقيدة التوحيد للتلاتي
    en: Sharh Aqidat al-Tawhid li-l-Talati
    translit: Sharḥ ʻAqīdat al-tawḥīd lil-Talātī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: telati-ebu-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-matn-al-ajurrumiyya-li-al-talati
  name:
    ar: شرح متن الآجرومية للتلاتي
    en: Sharh Matn al-Ajurrumiyya li-l-Talati
    translit: Sharḥ matn al-Ājurrūmīyah lil-Talātī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: tdv
      at: telati-ebu-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled
