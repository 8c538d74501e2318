id: jaid-ibn-khamis-al-kharusi
name:
  ar: جاعد بن خميس الخروصي
  en: Ja'id ibn Khamis al-Kharusi
  translit: Jāʻid ibn Khamīs al-Kharūṣī
died: 1237
prominence: 2
school: ibadi
fields:
  - jurist
regions:
  - oman
aliases:
  kunya:
    - أبو نبهان
ids:
  openiti: 1237AbuNabhanKharusi
sources:
  - work: openiti
    at: 1237AbuNabhanKharusi
    for:
      - name
      - died
review:
  status: model-labelled
