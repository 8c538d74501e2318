id: ibrahim-ibn-al-hakim-al-dimashqi
name:
  ar: إبراهيم ابن الحكيم الدمشقي
  en: Ibrahim Ibn al-Hakim al-Dimashqi
died: 1192
prominence: 1
school: hanafi
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - إبراهيم بن عبد الرحمن بن إبراهيم
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 1/43
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/40
    for:
      - name
      - died
      - school
review:
  status: model-labelled
