id: al-husayn-ibn-al-mansur-al-yamani
name:
  ar: الحسين بن المنصور اليمني
  en: al-Husayn ibn al-Mansur al-Yamani
born: 999
died: 1050
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - الحسين بن القاسم بن محمد بن علي
ids:
  shamela: 848
  openiti: 1050IbnMansurBiLlahYamani
sources:
  - work: kahhala
    at: 4/41
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/322
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
