id: muhammad-asad-imamzada
name:
  ar: محمد أسعد إمام زاده
  en: Muhammad As'ad Imamzada
died: 1267
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد أسعد بن عبد الله
  nisba:
    - القونوي
    - القسطنطيني
sources:
  - work: kahhala
    at: 9/49
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/372
    for:
      - name
      - died
      - school
review:
  status: model-labelled
