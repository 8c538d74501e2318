id: muzaffar-al-din-ibn-al-saati
name:
  ar: مظفر الدين ابن الساعاتي
  en: Muzaffar al-Din Ibn al-Sa'ati
died: 694
prominence: 2
school: hanafi
regions:
  - iraq
aliases:
  known-as:
    - ابن الساعاتي
  full:
    - أحمد بن علي بن تغلب
  kunya:
    - أبو العباس
  laqab:
    - مظفر الدين
  nisba:
    - البعلبكي
    - البغدادي
ids:
  shamela: 2790
  openiti: 0694MuzaffarDinIbnSacati
  tdv: ibnus-saati-muzafferuddin
sources:
  - work: kahhala
    at: 2/4
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/100
    for:
      - died
  - work: tdv
    at: ibnus-saati-muzafferuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
