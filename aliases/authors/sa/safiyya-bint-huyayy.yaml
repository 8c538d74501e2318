id: safiyya-bint-huyayy
name:
  ar: صفية بنت حيي
  en: Safiyya bint Huyayy
  translit: Ṣafīyah bint Ḥuyayy
died: 50
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - صفية بنت حيي بن أخطب
ids:
  tdv: safiyye
sources:
  - work: taqrib
    at: "8621"
    for:
      - name
      - aliases
  - work: tdv
    at: safiyye
    for:
      - died
review:
  status: model-labelled
