id: umara-al-yamani
name:
  ar: عمارة اليمني
  en: Umara al-Yamani
died: 569
prominence: 2
school: shafii
regions:
  - yemen
  - egypt
aliases:
  full:
    - عمارة بن علي بن زيدان
  kunya:
    - أبو محمد
  laqab:
    - نجم الدين
  nisba:
    - الحكمي
    - المذحجي
    - اليمني
ids:
  shamela: 1233
  openiti: 0569CumaraYamani
  tdv: umare-el-yemeni
sources:
  - work: kahhala
    at: 7/268
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/779
    for:
      - name
      - died
      - school
  - work: zirikli
    at: عمارة اليمني
    for:
      - name
      - died
  - work: tdv
    at: umare-el-yemeni
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
