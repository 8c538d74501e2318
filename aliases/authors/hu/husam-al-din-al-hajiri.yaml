id: husam-al-din-al-hajiri
name:
  ar: حسام الدين الحاجري
  en: Husam al-Din al-Hajiri
  translit: Ḥusām al-Dīn al-Ḥājirī
died: 632
prominence: 2
fields:
  - poet
regions:
  - jazira
aliases:
  full:
    - عيسى بن سنجر بن بهرام
  nisba:
    - الإربلي
ids:
  tdv: haciri
sources:
  - work: kahhala
    at: 8/25
    for:
      - name
      - died
  - work: hadiyya
    at: 1/809
    for:
      - name
      - died
  - work: tdv
    at: haciri
    for:
      - name
      - died
  - work: fihrist
    at: person_44161114
    for:
      - name
review:
  status: model-labelled
