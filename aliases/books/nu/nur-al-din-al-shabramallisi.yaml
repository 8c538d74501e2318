- id: hashiya-ala-sharh-al-muqaddima-al-jazariyya-li-al-shabramallisi
  name:
    ar: حاشية على شرح المقدمة الجزرية للشبراملسي
    en: Hashiya ala Sharh al-Muqaddima al-Jazariyya li-l-Shabramallisi
    translit: Ḥāshiyah ʻalá Sharḥ al-Muqaddimah al-Jazarīyah lil-Shabrāmallisī
  genres:
    - recitation
  prominence: 2
  relations:
    gloss-on:
      - al-daqaiq-al-muhkama
  sources:
    - work: hadiyya
      at: 1/761
      for:
        - name
        - author
    - work: kahhala
      at: 7/153
      for:
        - name
        - author
    - work: tdv
      at: sebramellisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-nihayat-al-muhtaj-li-al-shabramallisi
  name:
    ar: حاشية على نهاية المحتاج للشبراملسي
    en: Hashiya ala Nihayat al-Muhtaj li-l-Shabramallisi
    translit: Ḥāshiyah ʻalá Nihāyat al-muḥtāj lil-Shabrāmallisī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - nihayat-al-muhtaj
  sources:
    - work: tdv
      at: sebramellisi
      for:
        - name
        - author
  review:
    status: model-labelled
