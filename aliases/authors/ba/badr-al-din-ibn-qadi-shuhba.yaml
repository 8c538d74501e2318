id: badr-al-din-ibn-qadi-shuhba
name:
  ar: بدر الدين ابن قاضي شهبة
  en: Badr al-Din Ibn Qadi Shuhba
born: 798
died: 874
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن أبي بكر بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - الأسدي
ids:
  shamela: 2942
  openiti: 0874BadrDinIbnQadiShuhba
  tdv: ibn-kadi-suhbe-bedreddin
sources:
  - work: kahhala
    at: 9/105
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/206
    for:
      - name
      - school
  - work: tdv
    at: ibn-kadi-suhbe-bedreddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
