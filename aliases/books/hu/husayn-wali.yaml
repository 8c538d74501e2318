- id: adab-al-bahth-wa-l-munazara-husayn-wali
  name:
    ar: أدب البحث والمناظرة لحسين والي
    en: Adab al-Bahth wa-l-Munazara li-Husayn Wali
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 4/4
      for:
        - name
        - author
  review:
    status: model-labelled
