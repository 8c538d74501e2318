id: al-abbas-ibn-said-al-jawhari
name:
  ar: العباس بن سعيد الجوهري
  en: al-Abbas ibn Sa'id al-Jawhari
  translit: al-ʻAbbās ibn Saʻīd al-Jawharī
died: 3rd century
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  full:
    - العباس بن سعيد
sources:
  - work: kahhala
    at: 5/60
    for:
      - name
    says:
      died: alive before 218
  - work: hadiyya
    at: 1/437
    for:
      - name
review:
  status: model-labelled
