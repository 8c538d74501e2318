id: ibn-rafi-al-sallami
name:
  ar: ابن رافع السلامي
  en: Ibn Rafi al-Sallami
born: 704
died: 774
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن رافع
  kunya:
    - أبو المعالي
  laqab:
    - تقي الدين
ids:
  shamela: 681
  openiti: 0774IbnRaficSallami
  tdv: ibn-rafi
sources:
  - work: kahhala
    at: 9/306
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 12/91
    for:
      - born
      - died
  - work: hadiyya
    at: 2/167
    for:
      - died
  - work: zirikli
    at: ابن رافع
    for:
      - died
  - work: tdv
    at: ibn-rafi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
