id: al-rabi-ibn-sulayman-al-muradi
name:
  ar: الربيع بن سليمان المرادي
  en: al-Rabi ibn Sulayman al-Muradi
  translit: al-Rabīʻ ibn Sulaymān al-Murādī
died: 270
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - egypt
teachers:
  - al-shafii
aliases:
  full:
    - الربيع بن سليمان بن عبد الجبار
ids:
  tdv: rebi-b-suleyman-el-muradi
sources:
  - work: taqrib
    at: "1894"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: rebi-b-suleyman-el-muradi
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
