- id: minnat-al-mutaal-fi-takmil-al-istidlal
  name:
    ar: منة المتعال في تكميل الاستدلال
    en: Minnat al-Muta'al fi Takmil al-Istidlal
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/120
      for:
        - name
        - author
    - work: hadiyya
      at: 1/778
      for:
        - name
        - author
    - work: idah
      at: 2/567
      for:
        - name
        - author
  review:
    status: model-labelled
