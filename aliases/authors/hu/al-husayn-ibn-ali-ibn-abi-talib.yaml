id: al-husayn-ibn-ali-ibn-abi-talib
name:
  ar: الحسين بن علي بن أبي طالب
  en: al-Husayn ibn Ali ibn Abi Talib
  translit: al-Ḥusayn ibn ʻAlī ibn Abī Ṭālib
born: 4
died: 61
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - الحسين بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - الهاشمي
sources:
  - work: taqrib
    at: "1334"
    for:
      - name
review:
  status: model-labelled
