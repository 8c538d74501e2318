- id: shuab-al-iman-li-al-qasri
  name:
    ar: شعب الإيمان للقصري
    en: Shu'ab al-Iman li-l-Qasri
    translit: Shuʻab al-īmān lil-Qaṣrī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 5/83
      for:
        - name
        - author
    - work: tdv
      at: kasri-abdulcelil-b-musa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-wa-al-ajwiba-li-al-qasri
  name:
    ar: المسائل والأجوبة للقصري
    en: al-Masa'il wa-l-Ajwiba li-l-Qasri
    translit: al-Masāʼil wa-al-ajwibah lil-Qaṣrī
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 5/83
      for:
        - name
        - author
  review:
    status: model-labelled
