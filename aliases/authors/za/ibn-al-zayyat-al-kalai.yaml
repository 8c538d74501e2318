id: ibn-al-zayyat-al-kalai
name:
  ar: ابن الزيات الكلاعي
  en: Ibn al-Zayyat al-Kala'i
  translit: Ibn al-Zayyāt al-Kalāʻī
died: 728
prominence: 2
fields:
  - reciter
  - sufi
regions:
  - andalus
aliases:
  full:
    - أحمد بن الحسن بن علي
  kunya:
    - أبو جعفر
ids:
  tdv: ibnuz-zeyyat-el-kelai
sources:
  - work: kahhala
    at: 1/195
    for:
      - name
      - died
  - work: hadiyya
    at: 1/107
    for:
      - name
    says:
      died: 730
  - work: tdv
    at: ibnuz-zeyyat-el-kelai
    for:
      - name
      - died
review:
  status: model-labelled
