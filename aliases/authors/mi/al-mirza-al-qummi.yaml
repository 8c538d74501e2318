id: al-mirza-al-qummi
name:
  ar: الميرزا القمي
  en: al-Mirza al-Qummi
born: 1151
died: 1231
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  full:
    - أبو القاسم بن محمد حسين
  kunya:
    - أبو القاسم
ids:
  openiti: 1231MirzaAbuQasimQummi
sources:
  - work: kahhala
    at: 8/116
    for:
      - aliases
      - born
      - died
review:
  status: model-labelled
