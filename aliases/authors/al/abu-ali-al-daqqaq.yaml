id: abu-ali-al-daqqaq
name:
  ar: أبو علي الدقاق
  en: Abu Ali al-Daqqaq
  translit: Abū ʻAlī al-Daqqāq
died: 405
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - الحسن بن علي بن محمد
  nisba:
    - النيسابوري
ids:
  tdv: dekkak-ebu-ali
sources:
  - work: kahhala
    at: 3/261
    for:
      - name
      - died
  - work: hadiyya
    at: 1/274
    for:
      - name
      - died
  - work: tdv
    at: dekkak-ebu-ali
    for:
      - name
      - died
review:
  status: model-labelled
