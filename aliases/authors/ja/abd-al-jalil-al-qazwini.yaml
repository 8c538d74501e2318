id: abd-al-jalil-al-qazwini
name:
  ar: عبد الجليل القزويني
  en: Abd al-Jalil al-Qazwini
  translit: ʻAbd al-Jalīl al-Qazwīnī
died: after 556
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - عبد الجليل بن محمد
  laqab:
    - نصير الدين
sources:
  - work: kahhala
    at: 5/83
    for:
      - name
    says:
      died: alive in 556
  - work: hadiyya
    at: 1/500
    for:
      - name
review:
  status: model-labelled
