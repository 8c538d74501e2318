id: najm-al-din-kubra
name:
  ar: نجم الدين كبرى
  en: Najm al-Din Kubra
  translit: Najm al-Dīn Kubrá
born: 540
died: 618
prominence: 3
tradition: sunni
fields:
  - sufi
regions:
  - central-asia
teachers:
  - abu-tahir-al-silafi
aliases:
  full:
    - أحمد بن عمر بن محمد
  laqab:
    - نجم الدين
  nisba:
    - الخيوقي
    - الخوارزمي
ids:
  viaf: "103630065"
  tdv: necmeddin-i-kubra
sources:
  - work: kahhala
    at: 2/34
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/90
    for:
      - name
      - died
  - work: tdv
    at: necmeddin-i-kubra
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
