id: said-ibn-jubayr
name:
  ar: سعيد بن جبير
  en: Sa'id ibn Jubayr
  translit: Saʻīd ibn Jubayr
died: 94 or 95
prominence: 4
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
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
