id: muhammad-ibn-abd-al-wahhab-al-hamadhani
name:
  ar: محمد بن عبد الوهاب الهمذاني
  en: Muhammad ibn Abd al-Wahhab al-Hamadhani
died: 1303
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الوهاب
  nisba:
    - الهمذاني
    - الكاظمي
sources:
  - work: kahhala
    at: 10/270
    for:
      - name
      - died
review:
  status: model-labelled
