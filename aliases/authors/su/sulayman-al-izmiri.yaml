id: sulayman-al-izmiri
name:
  ar: سليمان الإزميري
  en: Sulayman al-Izmiri
died: 1102
prominence: 2
school: hanafi
fields:
  - legal-theorist
regions:
  - anatolia
aliases:
  full:
    - سليمان بن عبد الله
  nisba:
    - الكريدي
    - الإزميري
sources:
  - work: kahhala
    at: 4/268
    for:
      - name
      - died
  - work: hadiyya
    at: 1/403
    for:
      - name
      - died
review:
  status: model-labelled
