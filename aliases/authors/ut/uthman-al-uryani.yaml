id: uthman-al-uryani
name:
  ar: عثمان العرياني
  en: Uthman al-Uryani
  translit: ʻUthmān al-ʻUryānī
died: 1168
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عثمان بن عبد الله
  nisba:
    - الكليسي
  regional:
    - Uryânî Osman Efendi
ids:
  tdv: uryani-osman-efendi
sources:
  - work: kahhala
    at: 6/260
    for:
      - name
      - died
  - work: hadiyya
    at: 1/658
    for:
      - name
      - died
  - work: tdv
    at: uryani-osman-efendi
    for:
      - name
      - died
review:
  status: model-labelled
