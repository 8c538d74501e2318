id: ibn-al-sai
name:
  ar: ابن الساعي
  en: Ibn al-Sa'i
born: 593
died: 674
prominence: 2
regions:
  - iraq
aliases:
  full:
    - علي بن أنجب بن عثمان
  kunya:
    - أبو طالب
  laqab:
    - تاج الدين
  nisba:
    - البغدادي
ids:
  shamela: 2685
  openiti: 0674IbnSaci
  tdv: ibnus-sai
sources:
  - work: kahhala
    at: 7/41
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/712
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sai
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
