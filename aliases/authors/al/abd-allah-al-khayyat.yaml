id: abd-allah-al-khayyat
name:
  ar: عبد الله الخياط
  en: Abd Allah al-Khayyat
born: 1326
died: 1415
prominence: 1
regions:
  - hijaz
ids:
  shamela: 363
sources:
  - work: takmila
    at: "335"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
