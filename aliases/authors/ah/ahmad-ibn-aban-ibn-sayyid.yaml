id: ahmad-ibn-aban-ibn-sayyid
name:
  ar: أحمد بن أبان بن سيد
  en: Ahmad ibn Aban ibn Sayyid
  translit: Aḥmad ibn Abān ibn Sayyid
died: 382
prominence: 1
fields:
  - philologist
regions:
  - andalus
aliases:
  kunya:
    - أبو القاسم
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 1/132
    for:
      - name
      - died
  - work: hadiyya
    at: 1/68
    for:
      - name
      - died
review:
  status: model-labelled
