id: abd-al-majid-al-siwasi
name:
  ar: عبد المجيد السيواسي
  en: Abd al-Majid al-Siwasi
  translit: ʻAbd al-Majīd al-Sīwāsī
born: 971
died: 1049
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد المجيد بن محرم بن محمد
  laqab:
    - مجد الدين
  nisba:
    - الزيلي
  regional:
    - Abdülmecid Sivâsî
ids:
  tdv: sivasi-abdulmecid
sources:
  - work: kahhala
    at: 6/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/620
    for:
      - name
      - born
      - died
  - work: tdv
    at: sivasi-abdulmecid
    for:
      - name
      - died
review:
  status: model-labelled
