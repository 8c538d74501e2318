id: khusraw-zada-mustafa
name:
  ar: خسرو زاده مصطفى
  en: Khusraw Zada Mustafa
died: about 1000
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  nisba:
    - القسطنطيني
sources:
  - work: kahhala
    at: 12/251
    for:
      - name
      - school
    says:
      died: 1000
  - work: hadiyya
    at: 2/437
    for:
      - name
      - school
    says:
      died: 1000
review:
  status: model-labelled
