id: mustaqim-zadah-sulayman-sad-al-din
name:
  ar: مستقيم زاده سليمان سعد الدين
  en: Mustaqim Zadah Sulayman Sa'd al-Din
  translit: Mustaqīm Zādah Sulaymān Saʻd al-Dīn
died: 1202
prominence: 2
fields:
  - historian
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Müstakimzâde Süleyman Sâdeddin
ids:
  tdv: mustakimzade-suleyman-sadeddin
sources:
  - work: tdv
    at: mustakimzade-suleyman-sadeddin
    for:
      - name
      - died
review:
  status: model-labelled
