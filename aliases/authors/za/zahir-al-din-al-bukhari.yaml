id: zahir-al-din-al-bukhari
name:
  ar: ظهير الدين البخاري
  en: Zahir al-Din al-Bukhari
  translit: Ẓahīr al-Dīn al-Bukhārī
died: 619
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن أحمد بن عمر
  kunya:
    - أبو بكر
ids:
  tdv: buhari-zahiruddin
sources:
  - work: kahhala
    at: 8/303
    for:
      - name
      - died
  - work: hadiyya
    at: 2/111
    for:
      - name
      - died
  - work: tdv
    at: buhari-zahiruddin
    for:
      - name
      - died
review:
  status: model-labelled
