id: ishaq-ibn-salama-al-qayni
name:
  ar: إسحاق بن سلمة القيني
  en: Ishaq ibn Salama al-Qayni
  translit: Isḥāq ibn Salamah al-Qaynī
died: 4th century
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - إسحاق بن سلمة بن وليد
  kunya:
    - أبو عبد الحميد
sources:
  - work: kahhala
    at: 2/233
    for:
      - name
    says:
      died: 368
  - work: hadiyya
    at: 1/200
    for:
      - name
    says:
      died: 368
review:
  status: model-labelled
