- id: kifayat-al-ahkam
  name:
    ar: كفاية الأحكام
    en: Kifayat al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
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
  review:
    status: model-labelled
