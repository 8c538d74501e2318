id: ibn-mufarrij-al-qurtubi
name:
  ar: ابن مفرج القرطبي
  en: Ibn Mufarrij al-Qurtubi
  translit: Ibn Mufarrij al-Qurṭubī
died: 380
prominence: 2
fields:
  - traditionist
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد بن محمد بن يحيى
  kunya:
    - أبو عبد الله
ids:
  tdv: ibn-muferric
sources:
  - work: kahhala
    at: 9/19
    for:
      - name
      - died
  - work: hadiyya
    at: 2/51
    for:
      - name
      - died
  - work: tdv
    at: ibn-muferric
    for:
      - name
      - died
review:
  status: model-labelled
