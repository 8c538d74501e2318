id: qaysuni-zadah
name:
  ar: قيسوني زاده
  en: Qaysuni Zadah
  translit: Qaysūnī Zādah
died: 976
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  nisba:
    - المصري
  regional:
    - Kaysûnîzâde
ids:
  tdv: kaysunizade
sources:
  - work: kahhala
    at: 12/199
    for:
      - name
      - died
  - work: hadiyya
    at: 2/413
    for:
      - name
      - died
  - work: tdv
    at: kaysunizade
    for:
      - name
      - died
review:
  status: model-labelled
