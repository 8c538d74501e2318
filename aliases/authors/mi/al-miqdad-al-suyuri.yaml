id: al-miqdad-al-suyuri
name:
  ar: المقداد السيوري
  en: al-Miqdad al-Suyuri
  translit: al-Miqdād al-Suyūrī
died: 826
prominence: 3
school: jafari
tradition: twelver
theology: imami
fields:
  - jurist
  - theologian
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
  viaf: "49537725"
  tdv: suyuri
sources:
  - work: kahhala
    at: 12/318
    for:
      - name
      - died
  - work: hadiyya
    at: 2/470
    for:
      - name
  - work: tdv
    at: suyuri
    for:
      - died
      - teachers
review:
  status: model-labelled
