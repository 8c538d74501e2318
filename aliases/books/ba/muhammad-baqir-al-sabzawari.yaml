- id: kifayat-al-ahkam
  name:
    ar: كفاية الأحكام
    en: Kifayat al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 9/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-maad
  name:
    ar: ذخيرة المعاد
    en: Dhakhirat al-Ma'ad
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: idah
      at: 1/542
      for:
        - name
        - author
    - work: kahhala
      at: 9/95
      for:
        - name
        - author
  review:
    status: model-labelled
