id: zahir-al-din-al-walwaliji
name:
  ar: ظهير الدين الولوالجي
  en: Zahir al-Din al-Walwaliji
  translit: Ẓahīr al-Dīn al-Walwālijī
died: about 540
prominence: 2
school: hanafi
fields:
  - jurist
aliases:
  full:
    - عبد الرشيد بن أبي حنيفة بن عبد الرزاق
  kunya:
    - أبو الفتح
ids:
  tdv: velvalici
sources:
  - work: kahhala
    at: 5/220
    for:
      - name
    says:
      died: 540
  - work: hadiyya
    at: 1/568
    for:
      - name
    says:
      died: 540
  - work: tdv
    at: velvalici
    for:
      - name
review:
  status: model-labelled
