id: najm-al-din-ibn-qudama
name:
  ar: نجم الدين ابن قدامة
  en: Najm al-Din Ibn Qudama
died: 689
prominence: 2
school: hanbali
aliases:
  full:
    - أحمد بن عبد الرحمن بن محمد بن قدامة
  kunya:
    - أبو العباس
  laqab:
    - نجم الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 2586
  openiti: 0689AhmadIbnCabdRahmanIbnQudama
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
