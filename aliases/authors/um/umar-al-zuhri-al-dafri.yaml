id: umar-al-zuhri-al-dafri
name:
  ar: عمر الزهري الدفري
  en: Umar al-Zuhri al-Dafri
  translit: ʻUmar al-Zuhrī al-Dafrī
died: 1079
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عمر بن عمر
  nisba:
    - القاهري
ids:
  openiti: 1079CumarDafriZuhri
sources:
  - work: kahhala
    at: 7/303
    for:
      - name
      - died
  - work: hadiyya
    at: 1/797
    for:
      - name
      - died
  - work: openiti
    at: 1079CumarDafriZuhri
    for:
      - name
      - died
review:
  status: model-labelled
