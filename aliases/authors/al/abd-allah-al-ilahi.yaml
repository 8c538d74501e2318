id: abd-allah-al-ilahi
name:
  ar: عبد الله الإلهي
  en: Abd Allah al-Ilahi
  translit: ʻAbd Allāh al-Ilāhī
died: 896
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  nisba:
    - السيماوي
ids:
  tdv: abdullah-i-ilahi
sources:
  - work: kahhala
    at: 6/36
    for:
      - name
      - died
  - work: hadiyya
    at: 1/470
    for:
      - name
      - died
  - work: tdv
    at: abdullah-i-ilahi
    for:
      - name
      - died
review:
  status: model-labelled
