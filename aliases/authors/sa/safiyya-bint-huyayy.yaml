id: safiyya-bint-huyayy
name:
  ar: صفية بنت حيي
  en: Safiyya bint Huyayy
  translit: Ṣafīyah bint Ḥuyayy
died: 50
prominence: 3
regions:
  - hijaz
ids:
  tdv: safiyye
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
