- id: khizanat-al-akmal
  name:
    ar: خزانة الأكمل
    en: Khizanat al-Akmal
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/319
      for:
        - name
        - author
    - work: kashf
      at: 1/702
      for:
        - name
        - author
  review:
    status: model-labelled
