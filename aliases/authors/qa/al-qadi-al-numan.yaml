id: al-qadi-al-numan
name:
  ar: القاضي النعمان
  en: al-Qadi al-Nu'man
  translit: al-Qāḍī al-Nuʻmān
died: 363
prominence: 3
school: ismaili
tradition: ismaili
theology: ismaili
fields:
  - jurist
regions:
  - ifriqiya
  - egypt
aliases:
  known-as:
    - ابن حيون
  full:
    - النعمان بن محمد بن منصور بن أحمد بن حيون
  kunya:
    - أبو حنيفة
  nisba:
    - التميمي
    - المغربي
ids:
  openiti: 0363QadiNucman
  viaf: "103638491"
  lc: n80118462
  tdv: numan-b-muhammed
sources:
  - work: kahhala
    at: 13/106
    for:
      - died
  - work: hadiyya
    at: 2/495
    for:
      - name
      - died
  - work: tdv
    at: numan-b-muhammed
    for:
      - died
review:
  status: model-labelled
