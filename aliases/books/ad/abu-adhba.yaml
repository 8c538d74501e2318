- id: al-rawda-al-bahiyya-fima-bayna-al-ashaira-wa-al-maturidiyya
  name:
    ar: الروضة البهية فيما بين الأشاعرة والماتريدية
    en: al-Rawda al-Bahiyya fima bayna al-Asha'ira wa-l-Maturidiyya
    translit: al-Rawḍah al-bahīyah fīmā bayna al-Ashāʻirah wa-al-Māturīdīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/243
      for:
        - name
        - author
  review:
    status: model-labelled
