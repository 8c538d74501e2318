- id: al-munqidh-min-al-zalal
  name:
    ar: المنقذ من الزلل في العلم والعمل
    en: al-Munqidh min al-Zalal fi al-Ilm wa-l-Amal
    translit: al-Munqidh min al-zalal fī al-ʻilm wa-al-ʻamal
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0764BahaDinIkhmimi.MunqidhMinZalal
  sources:
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: idah
      at: 2/584
      for:
        - name
        - author
    - work: kahhala
      at: 6/222
      for:
        - name
        - author
    - work: openiti
      at: 0764BahaDinIkhmimi.MunqidhMinZalal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-radd-ala-ibn-taymiyya-li-baha-al-din-al-ikhmimi
  name:
    ar: رسالة في الرد على ابن تيمية لبهاء الدين الإخميمي
    en: Risala fi al-Radd ala Ibn Taymiyya li-Baha al-Din al-Ikhmimi
    translit: Risālah fī al-radd ʻalá Ibn Taymīyah li-Bahāʼ al-Dīn al-Ikhmīmī
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0764BahaDinIkhmimi.RisalaFiRaddCalaIbnTaymiyya
  sources:
    - work: openiti
      at: 0764BahaDinIkhmimi.RisalaFiRaddCalaIbnTaymiyya
      for:
        - name
        - author
  review:
    status: model-labelled
