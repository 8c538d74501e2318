- id: fath-al-majid-li-kifayat-al-murid
  name:
    ar: فتح المجيد لكفاية المريد
    en: Fath al-Majid li-Kifayat al-Murid
    translit: Fatḥ al-Majīd li-Kifāyat al-murīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: idah
      at: 2/172
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-murid
  name:
    ar: إتحاف المريد بشرح جوهرة التوحيد
    en: Ithaf al-Murid bi-Sharh Jawharat al-Tawhid
    translit: Itḥāf al-murīd bi-sharḥ Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - jawharat-al-tawhid
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: kahhala
      at: 5/222
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
