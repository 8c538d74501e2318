id: muhammad-ibn-talha-al-nasibi
name:
  ar: محمد بن طلحة النصيبي
  en: Muhammad ibn Talha al-Nasibi
  translit: Muḥammad ibn Ṭalḥah al-Naṣībī
born: 582
died: 652
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن طلحة بن محمد
  kunya:
    - أبو سالم
  laqab:
    - كمال الدين
  nisba:
    - العدوي
ids:
  openiti: 0652IbnTalhaKamalDinNasibi
  tdv: ebu-salim-en-nasibi
sources:
  - work: kahhala
    at: 10/104
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/125
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-salim-en-nasibi
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_88346762
    for:
      - name
  - work: openiti
    at: 0652IbnTalhaKamalDinNasibi
    for:
      - name
      - died
review:
  status: model-labelled
