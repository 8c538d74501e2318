id: zufar-ibn-al-hudhayl
name:
  ar: زفر بن الهذيل
  en: Zufar ibn al-Hudhayl
  translit: Zufar ibn al-Hudhayl
died: 158
prominence: 3
school: hanafi
regions:
  - iraq
teachers:
  - abu-hanifa
aliases:
  known-as:
    - زفر
ids:
  tdv: zufer-b-huzeyl
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
