id: abu-ahmad-al-karaji-al-qassab
name:
  ar: أبو أحمد الكرجي القصاب
  en: Abu Ahmad al-Karaji al-Qassab
died: about 360
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو أحمد
  laqab:
    - القصاب
  nisba:
    - الكرجي
ids:
  shamela: 1182
  openiti: 0360IbnCaliQassab
  tdv: kassab
sources:
  - work: kahhala
    at: 11/58
    for:
      - name
    says:
      died: alive in 360
  - work: hadiyya
    at: 2/47
    for:
      - died
  - work: tdv
    at: kassab
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
