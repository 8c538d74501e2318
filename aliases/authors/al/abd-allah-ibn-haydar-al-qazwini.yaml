id: abd-allah-ibn-haydar-al-qazwini
name:
  ar: عبد الله بن حيدر القزويني
  en: Abd Allah ibn Haydar al-Qazwini
  translit: ʻAbd Allāh ibn Ḥaydar al-Qazwīnī
died: 582
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عبد الله بن حيدر بن أبي القاسم
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 6/52
    for:
      - name
      - died
  - work: hadiyya
    at: 1/457
    for:
      - name
      - died
review:
  status: model-labelled
