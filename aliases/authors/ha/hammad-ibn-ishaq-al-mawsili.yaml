id: hammad-ibn-ishaq-al-mawsili
name:
  ar: حماد بن إسحاق الموصلي
  en: Hammad ibn Ishaq al-Mawsili
  translit: Ḥammād ibn Isḥāq al-Mawṣilī
died: 3rd century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - حماد بن إسحاق بن إبراهيم
sources:
  - work: kahhala
    at: 4/72
    for:
      - name
    says:
      died: alive before 235
  - work: hadiyya
    at: 1/334
    for:
      - name
    says:
      died: about 220
review:
  status: model-labelled
