id: ayyash-ibn-azima
name:
  ar: عياش ابن عظيمة
  en: Ayyash Ibn Azima
died: 585
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - عياش بن محمد بن عبد الرحمن بن الطفيل
  nisba:
    - العبدري
    - الإشبيلي
sources:
  - work: kahhala
    at: 8/16
    for:
      - name
      - died
  - work: hadiyya
    at: 1/805
    for:
      - name
      - died
review:
  status: model-labelled
