id: ibrahim-ibn-abi-bakr-al-tilimsani
name:
  ar: إبراهيم بن أبي بكر التلمساني
  en: Ibrahim ibn Abi Bakr al-Tilimsani
  translit: Ibrāhīm ibn Abī Bakr al-Tilimsānī
born: 609
died: 690
prominence: 2
school: maliki
fields:
  - jurist
  - poet
regions:
  - morocco
aliases:
  full:
    - إبراهيم بن أبي بكر بن عبد الله
  kunya:
    - أبو إسحاق
  nisba:
    - الأنصاري
ids:
  tdv: tilimsani-ibrahim-b-ebu-bekir
sources:
  - work: kahhala
    at: 1/16
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/13
    for:
      - name
      - born
      - died
  - work: tdv
    at: tilimsani-ibrahim-b-ebu-bekir
    for:
      - name
      - died
review:
  status: model-labelled
