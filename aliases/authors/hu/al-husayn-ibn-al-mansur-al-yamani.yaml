id: al-husayn-ibn-al-mansur-al-yamani
name:
  ar: الحسين بن المنصور اليمني
  en: al-Husayn ibn al-Mansur al-Yamani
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
