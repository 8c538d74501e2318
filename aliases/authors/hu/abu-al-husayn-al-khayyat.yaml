id: abu-al-husayn-al-khayyat
name:
  ar: أبو الحسين الخياط
  en: Abu al-Husayn al-Khayyat
died: about 300
prominence: 2
aliases:
  full:
    - عبد الرحيم بن محمد بن عثمان
  kunya:
    - أبو الحسين
  nisba:
    - الخياط
    - المعتزلي
    - البغدادي
ids:
  tdv: hayyat-ebul-huseyin
sources:
  - work: kahhala
    at: 5/213
    for:
      - name
    says:
      died: alive before 300
  - work: tdv
    at: hayyat-ebul-huseyin
    for:
      - name
review:
  status: model-labelled
