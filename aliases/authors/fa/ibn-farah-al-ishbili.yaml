id: ibn-farah-al-ishbili
name:
  ar: ابن فرح الإشبيلي
  en: Ibn Farah al-Ishbili
died: 699
prominence: 2
school: shafii
aliases:
  known-as:
    - ابن فرح
  full:
    - أحمد بن فرح بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - اللخمي
    - الإشبيلي
    - الشافعي
ids:
  shamela: 1687
  openiti: 0699ShihabDinIshbiliLakhmi
  tdv: ibn-ferah
sources:
  - work: kahhala
    at: 2/45
    for:
      - name
      - died
  - work: hadiyya
    at: 1/102
    for:
      - died
  - work: tdv
    at: ibn-ferah
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
