id: ismail-ibn-muhammad-al-tamimi
name:
  ar: إسماعيل بن محمد التميمي
  en: Isma'il ibn Muhammad al-Tamimi
died: about 420
prominence: 1
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن محمد بن حامد
  kunya:
    - أبو إبراهيم
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 2/290
    for:
      - name
      - died
review:
  status: model-labelled
