id: abd-al-malik-al-isami
name:
  ar: عبد الملك العصامي
  en: Abd al-Malik al-Isami
born: 1049
died: 1111
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عبد الملك بن حسين بن عبد الملك
  nisba:
    - العصامي
    - المكي
ids:
  shamela: 678
  openiti: 1111CabdMalikCasimi
sources:
  - work: kahhala
    at: 6/182
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/628
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
