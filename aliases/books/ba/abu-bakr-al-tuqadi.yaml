- id: rawdat-al-qudat-wa-hadiqat-al-fawz-wa-l-najat
  name:
    ar: روضة القضاة وحديقة الفوز والنجاة
    en: Rawdat al-Qudat wa-Hadiqat al-Fawz wa-l-Najat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/241
      for:
        - name
        - author
  review:
    status: model-labelled
