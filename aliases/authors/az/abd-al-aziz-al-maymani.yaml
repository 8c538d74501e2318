id: abd-al-aziz-al-maymani
name:
  ar: عبد العزيز الميمني
  en: Abd al-Aziz al-Maymani
born: 1306
died: 1398
prominence: 2
regions:
  - south-asia
aliases:
  nisba:
    - الميمني
    - الراجكوتي
ids:
  shamela: 2852
  tdv: abdulaziz-el-meymeni
sources:
  - work: takmila
    at: "306"
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulaziz-el-meymeni
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
