id: anwar-shah-al-kashmiri
name:
  ar: أنور شاه الكشميري
  en: Anwar Shah al-Kashmiri
  translit: Anwar Shāh al-Kashmīrī
born: 1292
died: 1352
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - rashid-ahmad-gangohi
  - khalil-ahmad-al-saharanfuri
aliases:
  known-as:
    - الكشميري
  full:
    - محمد أنور شاه بن معظم شاه
  nisba:
    - الكشميري
    - الديوبندي
    - الحنفي
ids:
  shamela: 420
  tdv: kesmiri
sources:
  - work: tdv
    at: kesmiri
    for:
      - name
disagreements:
  - about: died
    shamela: 420
    reason: He died in May 1933, which fell in Safar 1352.
review:
  status: model-labelled
