id: yahya-ibn-bukayr-al-misri
name:
  ar: يحيى بن بكير المصري
  en: Yahya ibn Bukayr al-Misri
  translit: Yaḥyá ibn Bukayr al-Miṣrī
died: 231
prominence: 2
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - يحيى بن عبد الله بن بكير
  kunya:
    - أبو زكريا
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 13/208
    for:
      - name
      - died
review:
  status: model-labelled
