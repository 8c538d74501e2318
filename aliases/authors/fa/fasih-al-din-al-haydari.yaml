id: fasih-al-din-al-haydari
name:
  ar: فصيح الدين الحيدري
  en: Fasih al-Din al-Haydari
died: 1299
prominence: 1
regions:
  - iraq
aliases:
  known-as:
    - إبراهيم فصيح الحيدري
  full:
    - إبراهيم بن صبغة الله بن أسعد
  nisba:
    - البغدادي
ids:
  shamela: 2378
  openiti: 1299IbnSibghatAllahFasihDinHaydari
  tdv: haydari
sources:
  - work: kahhala
    at: 1/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/42
    for:
      - name
      - died
  - work: tdv
    at: haydari
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
