- id: al-sihr-al-halal-fi-shir-al-dallal
  name:
    ar: السحر الحلال في شعر الدلال
    en: al-Sihr al-Halal fi Shi'r al-Dallal
    translit: al-Siḥr al-ḥalāl fī shiʻr al-Dallāl
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/132
      for:
        - name
        - author
  review:
    status: model-labelled
