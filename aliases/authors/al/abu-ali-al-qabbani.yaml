id: abu-ali-al-qabbani
name:
  ar: أبو علي القباني
  en: Abu Ali al-Qabbani
  translit: Abū ʻAlī al-Qabbānī
died: 289
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - الحسين بن محمد بن زياد
  nisba:
    - النيسابوري
ids:
  tdv: kabbani-ebu-ali
sources:
  - work: kahhala
    at: 4/51
    for:
      - name
      - died
  - work: hadiyya
    at: 1/304
    for:
      - name
      - died
  - work: tdv
    at: kabbani-ebu-ali
    for:
      - name
      - died
review:
  status: model-labelled
