id: yahya-ibn-abi-bakr-al-amiri
name:
  ar: يحيى بن أبي بكر العامري
  en: Yahya ibn Abi Bakr al-Amiri
  translit: Yaḥyá ibn Abī Bakr al-ʻĀmirī
born: 816
died: 893
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - yemen
aliases:
  full:
    - يحيى بن أبي بكر بن محمد
  kunya:
    - أبو زكريا
  laqab:
    - عماد الدين
  nisba:
    - الحرضي
ids:
  openiti: 0893CamiriHaradi
  tdv: amiri-yahya-b-ebu-bekir
sources:
  - work: kahhala
    at: 13/187
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/529
    for:
      - name
      - born
      - died
  - work: zirikli
    at: العامري الحرضي
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0893CamiriHaradi
    for:
      - name
      - died
  - work: tdv
    at: amiri-yahya-b-ebu-bekir
    for:
      - name
      - died
  - work: fihrist
    at: person_37247909
    for:
      - name
review:
  status: model-labelled
