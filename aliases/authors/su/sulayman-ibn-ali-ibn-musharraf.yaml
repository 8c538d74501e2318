id: sulayman-ibn-ali-ibn-musharraf
name:
  ar: سليمان بن علي بن مشرف
  en: Sulayman ibn Ali ibn Musharraf
died: 1079
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - najd
aliases:
  nisba:
    - التميمي
    - النجدي
sources:
  - work: kahhala
    at: 4/271
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/403
    for:
      - name
      - died
      - school
review:
  status: model-labelled
