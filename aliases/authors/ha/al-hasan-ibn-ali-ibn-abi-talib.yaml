id: al-hasan-ibn-ali-ibn-abi-talib
name:
  ar: الحسن بن علي بن أبي طالب
  en: al-Hasan ibn Ali ibn Abi Talib
  translit: al-Ḥasan ibn ʻAlī ibn Abī Ṭālib
born: 3
died: 49 or 50
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - الحسن المجتبى
  kunya:
    - أبو محمد
  nisba:
    - الهاشمي
sources:
  - work: taqrib
    at: "1260"
    for:
      - name
review:
  status: model-labelled
