id: ismail-ibn-al-mualla
name:
  ar: إسماعيل ابن المعلى
  en: Isma'il Ibn al-Mu'alla
died: after 871
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن علي بن الحسن بن هلال بن معلى
  nisba:
    - الصعيدي
    - القاهري
sources:
  - work: kahhala
    at: 2/280
    for:
      - name
      - school
    says:
      died: alive in 871
  - work: hadiyya
    at: 1/216
    for:
      - name
      - school
    says:
      died: 880
review:
  status: model-labelled
