id: dawud-ibn-sulayman-al-baghdadi
name:
  ar: داود بن سليمان البغدادي
  en: Dawud ibn Sulayman al-Baghdadi
  translit: Dāwūd ibn Sulaymān al-Baghdādī
died: 1299
prominence: 2
fields:
  - sufi
regions:
  - iraq
aliases:
  known-as:
    - داود بن جرجيس
  full:
    - داود بن سليمان
  nisba:
    - النقشبندي
    - الخالدي
sources:
  - work: kahhala
    at: 4/136
    for:
      - name
      - died
  - work: hadiyya
    at: 1/363
    for:
      - name
      - died
  - work: fihrist
    at: person_314817636
    for:
      - name
review:
  status: model-labelled
