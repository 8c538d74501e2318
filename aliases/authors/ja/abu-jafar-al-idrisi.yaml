id: abu-jafar-al-idrisi
name:
  ar: أبو جعفر الإدريسي
  en: Abu Ja'far al-Idrisi
  translit: Abū Jaʻfar al-Idrīsī
born: 568
died: 649
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد العزيز
  laqab:
    - جمال الدين
ids:
  tdv: idrisi-muhammed-b-abdulaziz
sources:
  - work: kahhala
    at: 10/174
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/123
    for:
      - name
      - born
    says:
      died: 645
  - work: tdv
    at: idrisi-muhammed-b-abdulaziz
    for:
      - name
      - born
      - died
review:
  status: model-labelled
