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
  review:
    status: model-labelled
