id: abd-al-basit-al-qannawji
name:
  ar: عبد الباسط القنوجي
  en: Abd al-Basit al-Qannawji
  translit: ʻAbd al-Bāsiṭ al-Qannawjī
born: 1159
died: 1223
prominence: 1
school: hanafi
regions:
  - south-asia
aliases:
  full:
    - عبد الباسط بن رستم علي بن علي أصغر
sources:
  - work: kahhala
    at: 5/69
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/494
    for:
      - name
      - died
review:
  status: model-labelled
