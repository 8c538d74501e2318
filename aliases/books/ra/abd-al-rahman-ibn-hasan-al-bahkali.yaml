- id: khulasat-al-asjad
  name:
    ar: خلاصة العسجد في أيام الشريف محمد بن أحمد
    en: Khulasat al-Asjad fi Ayyam al-Sharif Muhammad ibn Ahmad
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/134
      for:
        - name
        - author
  review:
    status: model-labelled
