id: said-ibn-jubayr
name:
  ar: سعيد بن جبير
  en: Sa'id ibn Jubayr
  translit: Saʻīd ibn Jubayr
died: 94 or 95
prominence: 4
fields:
  - exegete
  - jurist
regions:
  - iraq
teachers:
  - ibn-abbas
aliases:
  nisba:
    - الأسدي
    - الكوفي
ids:
  tdv: said-b-cubeyr
sources:
  - work: taqrib
    at: "2278"
    for:
      - name
  - work: tdv
    at: said-b-cubeyr
    for:
      - name
      - teachers
    says:
      died: 94
review:
  status: model-labelled
