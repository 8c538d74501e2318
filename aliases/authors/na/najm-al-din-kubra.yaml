id: najm-al-din-kubra
name:
  ar: نجم الدين كبرى
  en: Najm al-Din Kubra
  translit: Najm al-Dīn Kubrá
born: 540
died: 618
prominence: 3
tradition: sunni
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
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
