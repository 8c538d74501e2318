id: al-shammakh-ibn-dirar
name:
  ar: الشماخ بن ضرار
  en: al-Shammakh ibn Dirar
  translit: al-Shammākh ibn Ḍirār
died: 22
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - الشماخ بن ضرار بن حرملة
  nisba:
    - الذبياني
    - الغطفاني
ids:
  openiti: 0022ShammakhIbnDirar
sources:
  - work: kahhala
    at: 4/306
    for:
      - name
      - died
  - work: openiti
    at: 0022ShammakhIbnDirar
    for:
      - name
      - died
  - work: fihrist
    at: person_118963645
    for:
      - name
review:
  status: model-labelled
