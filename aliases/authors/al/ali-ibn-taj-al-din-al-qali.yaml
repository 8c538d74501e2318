id: ali-ibn-taj-al-din-al-qali
name:
  ar: علي بن تاج الدين القلعي
  en: Ali ibn Taj al-Din al-Qal'i
died: 1172
prominence: 1
school: hanafi
fields:
  - litterateur
  - poet
regions:
  - hijaz
aliases:
  full:
    - علي بن محمد بن عبد المحسن بن محمد بن سالم
  nisba:
    - القلعي
    - المكي
sources:
  - work: kahhala
    at: 7/212
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/768
    for:
      - name
      - died
      - school
review:
  status: model-labelled
