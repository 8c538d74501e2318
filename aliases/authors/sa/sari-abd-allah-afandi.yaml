id: sari-abd-allah-afandi
name:
  ar: صاري عبد الله أفندي
  en: Sari Abd Allah Afandi
  translit: Ṣārī ʻAbd Allāh Afandī
died: 1071
prominence: 2
fields:
  - sufi
  - statesman
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن محمد
  regional:
    - Sarı Abdullah Efendi
ids:
  tdv: sari-abdullah-efendi
sources:
  - work: kahhala
    at: 6/128
    for:
      - name
      - died
  - work: hadiyya
    at: 1/477
    for:
      - name
      - died
  - work: tdv
    at: sari-abdullah-efendi
    for:
      - name
      - died
review:
  status: model-labelled
