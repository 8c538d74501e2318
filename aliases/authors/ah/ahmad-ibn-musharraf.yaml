id: ahmad-ibn-musharraf
name:
  ar: أحمد بن مشرف
  en: Ahmad ibn Musharraf
  translit: Aḥmad ibn Musharraf
died: 1285
prominence: 2
school: maliki
fields:
  - poet
regions:
  - eastern-arabia
aliases:
  known-as:
    - ابن مشرف
  full:
    - أحمد بن علي بن حسين
ids:
  openiti: 1285IbnMushrifShacir
sources:
  - work: openiti
    at: 1285IbnMushrifShacir
    for:
      - name
      - died
review:
  status: model-labelled
