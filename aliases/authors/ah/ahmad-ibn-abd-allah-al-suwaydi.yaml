id: ahmad-ibn-abd-allah-al-suwaydi
name:
  ar: أحمد بن عبد الله السويدي
  en: Ahmad ibn Abd Allah al-Suwaydi
  translit: Aḥmad ibn ʻAbd Allāh al-Suwaydī
born: 1153
died: 1210
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبد الله بن الحسين بن مرعي
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 1/288
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/182
    for:
      - name
      - born
      - died
review:
  status: model-labelled
