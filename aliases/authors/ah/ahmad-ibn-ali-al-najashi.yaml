id: ahmad-ibn-ali-al-najashi
name:
  ar: أحمد بن علي النجاشي
  en: Ahmad ibn Ali al-Najashi
  translit: Aḥmad ibn ʻAlī al-Najāshī
born: 372
died: 450
prominence: 3
school: jafari
tradition: twelver
fields:
  - historian
regions:
  - iraq
teachers:
  - al-shaykh-al-mufid
aliases:
  known-as:
    - النجاشي
  full:
    - أحمد بن علي بن أحمد بن العباس
  kunya:
    - أبو العباس
  nisba:
    - النجاشي
    - الأسدي
    - الكوفي
ids:
  openiti: 0450Najashi
  lc: nr90005436
  tdv: necasi-ahmed-b-ali
sources:
  - work: kahhala
    at: 1/317
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/78
    for:
      - name
      - born
      - died
  - work: tdv
    at: necasi-ahmed-b-ali
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
