id: muhsin-al-araji
name:
  ar: محسن الأعرجي
  en: Muhsin al-A'raji
  translit: Muḥsin al-Aʻrajī
died: 1227
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
aliases:
  full:
    - محسن بن حسن بن المرتضى
  nisba:
    - الحسيني
    - الكاظمي
sources:
  - work: kahhala
    at: 8/182
    for:
      - name
      - died
  - work: hadiyya
    at: 2/6
    for:
      - name
review:
  status: model-labelled
