id: ibn-al-quff
name:
  ar: ابن القف
  en: Ibn al-Quff
born: 630
died: 685
prominence: 2
tradition: christian
regions:
  - syria
aliases:
  kunya:
    - أبو الفرج
  nisba:
    - الكركي
ids:
  openiti: 0685IbnQuffKaraki
  viaf: "90068840"
  tdv: ibnul-kuf
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
