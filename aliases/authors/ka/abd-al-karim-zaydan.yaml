id: abd-al-karim-zaydan
name:
  ar: عبد الكريم زيدان
  en: Abd al-Karim Zaydan
  translit: ʻAbd al-Karīm Zaydān
born: about 1335
died: 1435
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - iraq
  - yemen
ids:
  shamela: 2054
  tdv: zeydan-abdulkerim
sources:
  - work: tdv
    at: zeydan-abdulkerim
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
