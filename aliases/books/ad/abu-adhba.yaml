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

- id: bahjat-ahl-al-sunna-ala-aqidat-ibn-al-shihna
  name:
    ar: بهجة أهل السنة على عقيدة ابن الشحنة
    en: Bahjat Ahl al-Sunna ala Aqidat Ibn al-Shihna
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/243
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled
