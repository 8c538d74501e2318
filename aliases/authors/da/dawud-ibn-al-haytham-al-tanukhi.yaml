id: dawud-ibn-al-haytham-al-tanukhi
name:
  ar: داود بن الهيثم التنوخي
  en: Dawud ibn al-Haytham al-Tanukhi
  translit: Dāwūd ibn al-Haytham al-Tanūkhī
died: 316
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - داود بن الهيثم بن إسحاق
  nisba:
    - الأنباري
sources:
  - work: kahhala
    at: 4/143
    for:
      - name
      - died
  - work: hadiyya
    at: 1/359
    for:
      - name
      - died
review:
  status: model-labelled
