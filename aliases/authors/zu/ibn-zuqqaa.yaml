id: ibn-zuqqaa
name:
  ar: ابن زقاعة
  en: Ibn Zuqqa'a
born: 745
died: 816
prominence: 2
school: shafii
fields:
  - sufi
  - poet
regions:
  - palestine
  - egypt
aliases:
  full:
    - إبراهيم بن محمد بن بهادر بن أحمد بن عبد الله
  laqab:
    - برهان الدين
  nisba:
    - القرشي
    - الغزي
sources:
  - work: kahhala
    at: 1/89
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/19
    for:
      - name
      - died
review:
  status: model-labelled
