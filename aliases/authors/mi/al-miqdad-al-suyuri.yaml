id: al-miqdad-al-suyuri
name:
  ar: المقداد السيوري
  en: al-Miqdad al-Suyuri
  translit: al-Miqdād al-Suyūrī
died: 826
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
teachers:
  - al-shahid-al-awwal
aliases:
  known-as:
    - الفاضل المقداد
  full:
    - المقداد بن عبد الله
ids:
  openiti: 0826MiqdadSuyuri
  tdv: suyuri
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
