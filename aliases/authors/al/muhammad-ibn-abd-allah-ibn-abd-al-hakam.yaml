id: muhammad-ibn-abd-allah-ibn-abd-al-hakam
name:
  ar: محمد بن عبد الله بن عبد الحكم
  en: Muhammad ibn Abd Allah ibn Abd al-Hakam
  translit: Muḥammad ibn ʻAbd Allāh ibn ʻAbd al-Ḥakam
born: 182
died: 268
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - ابن عبد الحكم
  kunya:
    - أبو عبد الله
  nisba:
    - المصري
ids:
  tdv: ibn-abdulhakem-ebu-abdullah
sources:
  - work: kahhala
    at: 10/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/18
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdulhakem-ebu-abdullah
    for:
      - name
      - died
review:
  status: model-labelled
