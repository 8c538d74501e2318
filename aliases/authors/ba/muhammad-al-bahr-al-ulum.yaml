id: muhammad-al-bahr-al-ulum
name:
  ar: محمد آل بحر العلوم
  en: Muhammad Al Bahr al-Ulum
  translit: Muḥammad Āl Baḥr al-ʻUlūm
died: 1326
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
ids:
  openiti: 1326MuhammadAlBahrCulum
sources:
  - work: openiti
    at: 1326MuhammadAlBahrCulum
    for:
      - name
      - died
review:
  status: model-labelled
