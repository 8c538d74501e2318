id: ali-ibn-abd-al-barr-al-wanai
name:
  ar: علي بن عبد البر الونائي
  en: Ali ibn Abd al-Barr al-Wana'i
  translit: ʻAlī ibn ʻAbd al-Barr al-Wanāʼī
born: 1170
died: 1211
prominence: 1
school: shafii
regions:
  - egypt
  - hijaz
aliases:
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 7/117
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/770
    for:
      - name
review:
  status: model-labelled
