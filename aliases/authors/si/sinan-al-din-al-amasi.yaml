id: sinan-al-din-al-amasi
name:
  ar: سنان الدين الأماسي
  en: Sinan al-Din al-Amasi
  translit: Sinān al-Dīn al-Amāsī
died: about 1000
prominence: 1
school: hanafi
fields:
  - preacher
regions:
  - hijaz
aliases:
  full:
    - يوسف بن عبد الله
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 13/311
    for:
      - name
    says:
      died: 1000
  - work: hadiyya
    at: 2/565
    for:
      - name
    says:
      died: 1000
  - work: fihrist
    at: person_90068568
    for:
      - name
review:
  status: model-labelled
