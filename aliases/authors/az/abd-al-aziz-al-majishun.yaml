id: abd-al-aziz-al-majishun
name:
  ar: عبد العزيز الماجشون
  en: Abd al-Aziz al-Majishun
died: 164
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عبد العزيز بن عبد الله بن أبي سلمة
  kunya:
    - أبو عبد الله
    - أبو الأصبغ
  laqab:
    - الماجشون
  nisba:
    - التيمي
    - المدني
ids:
  shamela: 1899
  openiti: 0164MajishunMadani
sources:
  - work: kahhala
    at: 5/251
    for:
      - name
      - died
  - work: taqrib
    at: "4104"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
