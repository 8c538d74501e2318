id: al-husayn-al-sayaghi
name:
  ar: الحسين السياغي
  en: al-Husayn al-Sayaghi
born: 1180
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
  - work: kahhala
    at: 3/308
    for:
      - name
      - born
      - died
  - work: zirikli
    at: السياغي
    for:
      - name
      - born
      - died
  - work: tdv
    at: seyyagi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
