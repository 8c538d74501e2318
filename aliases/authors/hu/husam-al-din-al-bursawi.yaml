id: husam-al-din-al-bursawi
name:
  ar: حسام الدين البرسوي
  en: Husam al-Din al-Bursawi
  translit: Ḥusām al-Dīn al-Bursawī
died: 1042
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Hüsâmeddin Bursevî
ids:
  tdv: husameddin-bursevi
sources:
  - work: kahhala
    at: 4/115
    for:
      - name
      - died
  - work: kahhala
    at: 3/191
    for:
      - name
      - died
  - work: hadiyya
    at: 1/264
    for:
      - name
      - died
  - work: tdv
    at: husameddin-bursevi
    for:
      - name
      - died
review:
  status: model-labelled
