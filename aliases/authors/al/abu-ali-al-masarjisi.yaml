id: abu-ali-al-masarjisi
name:
  ar: أبو علي الماسرجسي
  en: Abu Ali al-Masarjisi
  translit: Abū ʻAlī al-Māsarjisī
died: 365
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - الحسين بن محمد بن أحمد
  nisba:
    - النيسابوري
ids:
  tdv: masercisi-ebu-ali
sources:
  - work: kahhala
    at: 4/45
    for:
      - name
      - died
  - work: hadiyya
    at: 1/306
    for:
      - name
      - died
  - work: tdv
    at: masercisi-ebu-ali
    for:
      - name
      - died
review:
  status: model-labelled
