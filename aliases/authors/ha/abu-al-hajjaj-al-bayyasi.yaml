id: abu-al-hajjaj-al-bayyasi
name:
  ar: أبو الحجاج البياسي
  en: Abu al-Hajjaj al-Bayyasi
  translit: Abū al-Ḥajjāj al-Bayyāsī
born: 573
died: 653
prominence: 2
fields:
  - historian
  - litterateur
regions:
  - andalus
  - ifriqiya
aliases:
  full:
    - يوسف بن محمد بن إبراهيم
  nisba:
    - الأنصاري
ids:
  tdv: beyyasi
sources:
  - work: kahhala
    at: 13/327
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/554
    for:
      - name
      - born
      - died
  - work: tdv
    at: beyyasi
    for:
      - name
      - died
review:
  status: model-labelled
