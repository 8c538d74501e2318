id: ahmad-ibn-yazid-ibn-baqi
name:
  ar: أحمد بن يزيد ابن بقي
  en: Ahmad ibn Yazid Ibn Baqi
born: 537
died: 625
prominence: 1
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  full:
    - أحمد بن يزيد بن عبد الرحمن بن أحمد بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 2/206
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/91
    for:
      - name
      - born
      - died
review:
  status: model-labelled
