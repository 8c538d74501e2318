- id: rawdat-al-qudat-fi-al-mahadir-wa-l-sijillat
  name:
    ar: روضة القضاة في المحاضر والسجلات
    en: Rawdat al-Qudat fi al-Mahadir wa-l-Sijillat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/283
      for:
        - name
        - author
    - work: hadiyya
      at: 2/442
      for:
        - name
        - author
  review:
    status: model-labelled
