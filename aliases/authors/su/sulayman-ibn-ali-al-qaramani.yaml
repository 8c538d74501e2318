id: sulayman-ibn-ali-al-qaramani
name:
  ar: سليمان بن علي القرماني
  en: Sulayman ibn Ali al-Qaramani
died: 924
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - سليمان بن علي
  nisba:
    - القرماني
sources:
  - work: kahhala
    at: 4/271
    for:
      - name
      - died
  - work: hadiyya
    at: 1/402
    for:
      - name
      - died
      - school
review:
  status: model-labelled
