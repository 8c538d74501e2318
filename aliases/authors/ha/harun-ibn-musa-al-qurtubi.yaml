id: harun-ibn-musa-al-qurtubi
name:
  ar: هارون بن موسى القرطبي
  en: Harun ibn Musa al-Qurtubi
  translit: Hārūn ibn Mūsá al-Qurṭubī
died: 401
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - هارون بن موسى بن صالح
  kunya:
    - أبو نصر
  nisba:
    - القيسي
    - المجريطي
sources:
  - work: kahhala
    at: 13/131
    for:
      - name
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
      - died
review:
  status: model-labelled
