id: khalil-mutran
name:
  ar: خليل مطران
  en: Khalil Mutran
  translit: Khalīl Muṭrān
died: 1368
prominence: 3
regions:
  - egypt
aliases:
  epithet:
    - شاعر القطرين
ids:
  openiti: 1368KhalilMutran
  viaf: "102460074"
review:
  status: model-labelled
