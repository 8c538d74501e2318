- id: al-muntaqa-min-kitab-kashf-al-hal-fi-wasf-al-khal
  name:
    ar: المنتقى من كتاب كشف الحال في وصف الخال
    en: al-Muntaqa min Kitab Kashf al-Hal fi Wasf al-Khal
  genres:
    - literature
  prominence: 1
  relations:
    selection-from:
      - kashf-al-hal-fi-wasf-al-khal
  sources:
    - work: kahhala
      at: 11/222
      for:
        - name
        - author
  review:
    status: model-labelled
