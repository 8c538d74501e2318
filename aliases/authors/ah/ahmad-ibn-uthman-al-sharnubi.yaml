id: ahmad-ibn-uthman-al-sharnubi
name:
  ar: أحمد بن عثمان الشرنوبي
  en: Ahmad ibn Uthman al-Sharnubi
  translit: Aḥmad ibn ʻUthmān al-Sharnūbī
born: 931
died: 994
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - أحمد بن عثمان بن أحمد
sources:
  - work: kahhala
    at: 1/310
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/150
    for:
      - name
      - died
  - work: fihrist
    at: person_61430930
    for:
      - name
review:
  status: model-labelled
