id: aurangzeb-alamgir
name:
  ar: أورنك زيب عالمكير
  en: Aurangzeb
  translit: Awrang Zīb ʻĀlamgīr
born: 1027
died: 1118
prominence: 3
school: hanafi
tradition: sunni
fields:
  - statesman
regions:
  - south-asia
aliases:
  known-as:
    - محمد أورنك عالم كير
    - أورنكزيب
    - عالمكير
  full:
    - محمد أورنك زيب بن شاه جهان
  laqab:
    - محيي الدين
  regional:
    - Aurangzeb
ids:
  shamela: 3118
  viaf: "6178410"
  tdv: evrengzib
sources:
  - work: tdv
    at: evrengzib
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
