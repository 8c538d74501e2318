- id: al-mahasin-al-barqi
  name:
    ar: المحاسن
    en: al-Mahasin
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: ibn-al-nadim
      at: "276"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijal-al-barqi
  name:
    ar: رجال البرقي
    en: Rijal al-Barqi
  attribution: disputed
  attribution_note: Some ascribe it to another member of his family.
  genres:
    - biography
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "276"
      for:
        - author
  review:
    status: model-labelled
