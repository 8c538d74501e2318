- id: al-idah-fi-al-faraid-abd-al-baqi-ibn-hamza-al-haddad
  name:
    ar: الإيضاح في الفرائض لعبد الباقي بن حمزة الحداد
    en: al-Idah fi al-Fara'id li-Abd al-Baqi ibn Hamza al-Haddad
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/71
      for:
        - name
        - author
    - work: idah
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled
