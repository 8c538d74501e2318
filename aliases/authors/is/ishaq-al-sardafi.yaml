id: ishaq-al-sardafi
name:
  ar: إسحاق الصردفي
  en: Ishaq al-Sardafi
  translit: Isḥāq al-Ṣardafī
died: about 500
prominence: 2
school: shafii
fields:
  - jurist
  - mathematician
regions:
  - yemen
aliases:
  kunya:
    - أبو يعقوب
sources:
  - work: kahhala
    at: 2/240
    for:
      - name
    says:
      died: 500
  - work: hadiyya
    at: 1/200
    for:
      - name
    says:
      died: 505
  - work: fihrist
    at: person_309827622
    for:
      - name
review:
  status: model-labelled
