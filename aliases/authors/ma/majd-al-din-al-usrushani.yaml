id: majd-al-din-al-usrushani
name:
  ar: مجد الدين الأسروشني
  en: Majd al-Din al-Usrushani
  translit: Majd al-Dīn al-Usrūshanī
died: about 632
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمود بن الحسين
  kunya:
    - أبو الفتح
ids:
  tdv: usruseni
sources:
  - work: kahhala
    at: 11/317
    for:
      - name
    says:
      died: 632
  - work: hadiyya
    at: 2/113
    for:
      - name
    says:
      died: 636
  - work: tdv
    at: usruseni
    for:
      - name
review:
  status: model-labelled
