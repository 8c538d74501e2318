id: muslih-al-din-al-kastali
name:
  ar: مصلح الدين الكستلي
  en: Muslih al-Din al-Kastali
  translit: Muṣliḥ al-Dīn al-Kastalī
died: 901
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد
  nisba:
    - القسطلاني
  regional:
    - Kestelî
ids:
  tdv: kesteli
sources:
  - work: kahhala
    at: 12/282
    for:
      - name
  - work: hadiyya
    at: 2/433
    for:
      - name
      - died
  - work: tdv
    at: kesteli
    for:
      - name
      - died
review:
  status: model-labelled
