id: fadl-ibn-abd-allah-al-tabari
name:
  ar: فضل بن عبد الله الطبري
  en: Fadl ibn Abd Allah al-Tabari
  translit: Faḍl ibn ʻAbd Allāh al-Ṭabarī
died: 1084
prominence: 1
school: shafii
regions:
  - hijaz
aliases:
  full:
    - فضل بن عبد الله
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 8/70
    for:
      - name
      - died
  - work: hadiyya
    at: 1/820
    for:
      - name
      - died
review:
  status: model-labelled
