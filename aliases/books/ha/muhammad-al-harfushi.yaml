- id: taraif-al-nizam-wa-lataif-al-insijam
  name:
    ar: طرائف النظام ولطائف الانسجام
    en: Tara'if al-Nizam wa-Lata'if al-Insijam
    translit: Ṭarāʼif al-niẓām wa-laṭāʼif al-insijām
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/82
      for:
        - name
        - author
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-najat
  name:
    ar: نهج النجاة فيما اختلف فيه النحاة
    en: Nahj al-Najat fima Ikhtalafa Fihi al-Nuhat
    translit: Nahj al-najāh fīmā ikhtalafa fīhi al-nuḥāh
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/695
      for:
        - name
        - author
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-saniyya-fi-sharh-al-ajurrumiyya
  name:
    ar: اللآلي السنية في شرح الآجرومية
    en: al-La'ali al-Saniyya fi Sharh al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
  review:
    status: model-labelled
