id: ali-ibn-musa-al-qummi
name:
  ar: علي بن موسى القمي
  en: Ali ibn Musa al-Qummi
  translit: ʻAlī ibn Mūsá al-Qummī
died: 305
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - علي بن موسى
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/250
    for:
      - name
      - died
  - work: hadiyya
    at: 1/675
    for:
      - name
      - died
review:
  status: model-labelled
