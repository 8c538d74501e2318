id: abu-al-mawahib-al-shinnawi
name:
  ar: أبو المواهب الشناوي
  en: Abu al-Mawahib al-Shinnawi
  translit: Abū al-Mawāhib al-Shinnāwī
born: 975
died: 1028
prominence: 2
fields:
  - sufi
regions:
  - egypt
  - hijaz
aliases:
  full:
    - أحمد بن علي
  nisba:
    - المصري
    - المدني
sources:
  - work: kahhala
    at: 2/12
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/154
    for:
      - name
      - born
      - died
review:
  status: model-labelled
