id: abu-al-qasim-al-ansari-al-naysaburi
name:
  ar: أبو القاسم الأنصاري النيسابوري
  en: Abu al-Qasim al-Ansari al-Naysaburi
  translit: Abū al-Qāsim al-Anṣārī al-Naysābūrī
died: 512
prominence: 2
school: shafii
fields:
  - theologian
regions:
  - khurasan
aliases:
  full:
    - سلمان بن ناصر بن عمران
ids:
  tdv: nisaburi-selman-b-nasir
sources:
  - work: kahhala
    at: 4/240
    for:
      - name
      - died
  - work: hadiyya
    at: 1/398
    for:
      - name
      - died
  - work: tdv
    at: nisaburi-selman-b-nasir
    for:
      - name
      - died
review:
  status: model-labelled
