id: taj-al-din-ibn-zakariyya-al-naqshbandi
name:
  ar: تاج الدين بن زكريا النقشبندي
  en: Taj al-Din ibn Zakariyya al-Naqshbandi
  translit: Tāj al-Dīn ibn Zakarīyā al-Naqshbandī
died: 1050
prominence: 2
fields:
  - sufi
regions:
  - south-asia
  - hijaz
aliases:
  full:
    - تاج الدين بن زكريا بن سلطان
  nisba:
    - العثماني
    - الهندي
ids:
  tdv: taceddin-b-zekeriyya
sources:
  - work: kahhala
    at: 3/87
    for:
      - name
      - died
  - work: hadiyya
    at: 1/244
    for:
      - name
      - died
  - work: tdv
    at: taceddin-b-zekeriyya
    for:
      - name
      - died
review:
  status: model-labelled
