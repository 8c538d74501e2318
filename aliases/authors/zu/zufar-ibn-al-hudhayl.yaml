id: zufar-ibn-al-hudhayl
name:
  ar: زفر بن الهذيل
  en: Zufar ibn al-Hudhayl
  translit: Zufar ibn al-Hudhayl
died: 158
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - iraq
teachers:
  - abu-hanifa
aliases:
  known-as:
    - زفر
  full:
    - زفر بن الهذيل بن قيس
ids:
  tdv: zufer-b-huzeyl
sources:
  - work: kahhala
    at: 4/181
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/373
    for:
      - name
      - died
  - work: tdv
    at: zufer-b-huzeyl
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
