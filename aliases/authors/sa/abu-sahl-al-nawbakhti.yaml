id: abu-sahl-al-nawbakhti
name:
  ar: أبو سهل النوبختي
  en: Abu Sahl al-Nawbakhti
  translit: Abū Sahl al-Nawbakhtī
born: 237
died: 311
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن علي بن إسحاق
  nisba:
    - البغدادي
ids:
  tdv: nevbahti-ismail-b-ali
sources:
  - work: kahhala
    at: 2/279
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/208
    for:
      - name
    says:
      died: about 320
  - work: tdv
    at: nevbahti-ismail-b-ali
    for:
      - name
      - born
      - died
review:
  status: model-labelled
