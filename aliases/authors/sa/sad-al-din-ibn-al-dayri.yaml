id: sad-al-din-ibn-al-dayri
name:
  ar: سعد الدين ابن الديري
  en: Sa'd al-Din Ibn al-Dayri
  translit: Saʻd al-Dīn Ibn al-Dayrī
born: 768
died: 867
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن الديري
  full:
    - سعد بن محمد بن عبد الله
  kunya:
    - أبو السعادات
  nisba:
    - النابلسي
    - المقدسي
ids:
  tdv: ibnud-deyri
sources:
  - work: kahhala
    at: 4/213
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/385
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnud-deyri
    for:
      - name
      - died
review:
  status: model-labelled
