- id: ikhtisar-wafayat-al-ayan-ibrahim-ibn-abd-al-aziz-al-ruayni
  name:
    ar: اختصار وفيات الأعيان لإبراهيم بن عبد العزيز الرعيني
    en: Ikhtisar Wafayat al-A'yan li-Ibrahim ibn Abd al-Aziz al-Ru'ayni
  genres:
    - biography
  prominence: 1
  relations:
    abridgement-of:
      - wafayat-al-ayan
  sources:
    - work: kahhala
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled
