id: yahya-ibn-abd-al-rahman-al-asbahani
name:
  ar: يحيى بن عبد الرحمن الأصبهاني
  en: Yahya ibn Abd al-Rahman al-Asbahani
  translit: Yaḥyá ibn ʻAbd al-Raḥmān al-Aṣbahānī
died: 608
prominence: 1
school: shafii
aliases:
  full:
    - يحيى بن عبد الرحمن بن عبد المنعم
  kunya:
    - أبو زكريا
sources:
  - work: kahhala
    at: 13/206
    for:
      - name
      - died
  - work: hadiyya
    at: 2/522
    for:
      - name
      - died
review:
  status: model-labelled
