- id: al-nathr-al-fanni-fi-al-qarn-al-rabi
  name:
    ar: النثر الفني في القرن الرابع
    en: al-Nathr al-Fanni fi al-Qarn al-Rabi
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 10/9
      for:
        - name
        - author
  review:
    status: model-labelled
