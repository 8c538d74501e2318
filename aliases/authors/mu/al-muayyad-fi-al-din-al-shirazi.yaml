id: al-muayyad-fi-al-din-al-shirazi
name:
  ar: المؤيد في الدين الشيرازي
  en: al-Mu'ayyad fi al-Din al-Shirazi
died: 470
prominence: 2
aliases:
  full:
    - هبة الله بن موسى بن داود
  kunya:
    - أبو نصر
  laqab:
    - المؤيد في الدين
  nisba:
    - الشيرازي
ids:
  viaf: "15106635"
  tdv: mueyyed-fiddin
sources:
  - work: kahhala
    at: 13/144
    for:
      - name
      - died
  - work: tdv
    at: mueyyed-fiddin
    for:
      - died
review:
  status: model-labelled
