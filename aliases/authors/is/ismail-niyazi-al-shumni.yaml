id: ismail-niyazi-al-shumni
name:
  ar: إسماعيل نيازي الشمني
  en: Isma'il Niyazi al-Shumni
died: 13th century
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - إسماعيل بن عبد الله
  nisba:
    - الشمني
    - الرومي
sources:
  - work: kahhala
    at: 2/278
    for:
      - name
    says:
      died: 1275
  - work: hadiyya
    at: 1/223
    for:
      - name
    says:
      died: about 1275
review:
  status: model-labelled
