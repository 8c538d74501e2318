id: al-husayn-al-sayaghi
name:
  ar: الحسين السياغي
  en: al-Husayn al-Sayaghi
died: 1221
prominence: 2
school: zaydi
regions:
  - yemen
aliases:
  full:
    - الحسين بن أحمد بن الحسين
  nisba:
    - السياغي
    - الصنعاني
ids:
  shamela: 851
  openiti: 1221IbnAhmadSayyaghi
  tdv: seyyagi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
