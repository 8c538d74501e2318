- id: dakkat-al-qada
  name:
    ar: دكة القضاء
    en: Dakkat al-Qada
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/181
      for:
        - name
        - author
  review:
    status: model-labelled
