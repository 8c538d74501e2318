id: abu-ali-al-tabari
name:
  ar: أبو علي الطبري
  en: Abu Ali al-Tabari
  translit: Abū ʻAlī al-Ṭabarī
died: 350
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن القاسم
sources:
  - work: kahhala
    at: 3/270
    for:
      - name
      - died
  - work: hadiyya
    at: 1/270
    for:
      - name
      - died
review:
  status: model-labelled
