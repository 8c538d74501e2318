id: warda-al-yaziji
name:
  ar: وردة اليازجي
  en: Warda al-Yaziji
died: 1342
prominence: 2
regions:
  - syria
  - egypt
review:
  status: model-labelled
