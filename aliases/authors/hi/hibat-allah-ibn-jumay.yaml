id: hibat-allah-ibn-jumay
name:
  ar: هبة الله ابن جميع
  en: Hibat Allah Ibn Jumay
  translit: Hibat Allāh Ibn Jumayʻ
died: 594
prominence: 2
tradition: jewish
fields:
  - physician
regions:
  - egypt
aliases:
  known-as:
    - ابن جميع
  full:
    - هبة الله بن زين بن حسن
  kunya:
    - أبو العشائر
  nisba:
    - الإسرائيلي
sources:
  - work: kahhala
    at: 13/137
    for:
      - name
      - died
  - work: hadiyya
    at: 2/506
    for:
      - name
      - died
  - work: fihrist
    at: person_25966308
    for:
      - name
review:
  status: model-labelled
