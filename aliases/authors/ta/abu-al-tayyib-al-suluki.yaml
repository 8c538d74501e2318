id: abu-al-tayyib-al-suluki
name:
  ar: أبو الطيب الصعلوكي
  en: Abu al-Tayyib al-Su'luki
  translit: Abū al-Ṭayyib al-Ṣuʻlūkī
died: 404 or 402
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - سهل بن محمد بن سليمان
  nisba:
    - العجلي
    - النيسابوري
sources:
  - work: kahhala
    at: 4/284
    for:
      - name
    says:
      died: 404
  - work: hadiyya
    at: 1/412
    for:
      - name
    says:
      died: 402
review:
  status: model-labelled
