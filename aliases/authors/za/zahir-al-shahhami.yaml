id: zahir-al-shahhami
name:
  ar: زاهر الشحامي
  en: Zahir al-Shahhami
died: 533
prominence: 2
regions:
  - khurasan
teachers:
  - al-bayhaqi
aliases:
  full:
    - زاهر بن طاهر بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الشحامي
    - النيسابوري
ids:
  shamela: 1877
  openiti: 0533IbnTahirAbuQasimShahhami
  tdv: zahir-b-tahir
sources:
  - work: kahhala
    at: 4/179
    for:
      - name
      - died
  - work: hadiyya
    at: 1/372
    for:
      - name
      - died
  - work: tdv
    at: zahir-b-tahir
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
