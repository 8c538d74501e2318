id: al-mirza-al-qummi
name:
  ar: الميرزا القمي
  en: al-Mirza al-Qummi
died: 1231
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  kunya:
    - أبو القاسم
ids:
  openiti: 1231MirzaAbuQasimQummi
review:
  status: model-labelled
