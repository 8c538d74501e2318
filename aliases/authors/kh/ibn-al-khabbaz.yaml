id: ibn-al-khabbaz
name:
  ar: ابن الخباز
  en: Ibn al-Khabbaz
died: 639
prominence: 1
regions:
  - jazira
aliases:
  full:
    - أحمد بن الحسين
  nisba:
    - الإربلي
    - الموصلي
ids:
  shamela: 2895
  openiti: 0639IbnKhabbaz
sources:
  - work: kahhala
    at: 1/200
    for:
      - name
      - died
  - work: hadiyya
    at: 1/95
    for:
      - name
    says:
      died: 637
  - work: shamela
    for:
      - died
review:
  status: model-labelled
