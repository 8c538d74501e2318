- id: sharh-taqdimat-al-marifa-li-al-dakhwar
  name:
    ar: شرح تقدمة المعرفة للدخوار
    en: Sharh Taqdimat al-Ma'rifa li-l-Dakhwar
    translit: Sharḥ Taqdimat al-maʻrifah lil-Dakhwār
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - taqdimat-al-marifa-li-abuqrat
  sources:
    - work: kahhala
      at: 5/209
      for:
        - name
        - author
    - work: tdv
      at: dahvar
      for:
        - name
        - author
    - work: fihrist
      at: work_6092
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-al-istifragh-muhadhdhab-al-din-al-dakhwar
  name:
    ar: مقالة في الاستفراغ لمهذب الدين الدخوار
    en: Maqala fi al-Istifragh li-Muhadhdhab al-Din al-Dakhwar
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 5/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/560
      for:
        - name
        - author
    - work: tdv
      at: dahvar
      for:
        - name
        - author
  review:
    status: model-labelled
