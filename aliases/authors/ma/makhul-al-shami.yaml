id: makhul-al-shami
name:
  ar: مكحول الشامي
  en: Makhul al-Shami
  translit: Makḥūl al-Shāmī
died: about 112
prominence: 3
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - مكحول بن شهراب بن شاذل
  kunya:
    - أبو عبد الله
ids:
  tdv: mekhul-b-ebu-muslim
sources:
  - work: kahhala
    at: 12/319
    for:
      - name
      - aliases
    says:
      died: 116
  - work: hadiyya
    at: 2/470
    for:
      - name
    says:
      died: 116
  - work: taqrib
    at: "6875"
    for:
      - name
  - work: tdv
    at: mekhul-b-ebu-muslim
    for:
      - name
review:
  status: model-labelled
