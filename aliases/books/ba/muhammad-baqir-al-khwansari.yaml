- id: rawdat-al-jannat
  name:
    ar: روضات الجنات
    en: Rawdat al-Jannat
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - روضات الجنات في أحوال العلماء والسادات
  sources:
    - work: kahhala
      at: 9/87
      for:
        - name
        - author
  review:
    status: model-labelled
