id: al-rabi-ibn-sulayman-al-muradi
name:
  ar: الربيع بن سليمان المرادي
  en: al-Rabi ibn Sulayman al-Muradi
  translit: al-Rabīʻ ibn Sulaymān al-Murādī
died: 270
prominence: 3
school: shafii
regions:
  - egypt
teachers:
  - al-shafii
ids:
  tdv: rebi-b-suleyman-el-muradi
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
