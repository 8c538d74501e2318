id: abd-al-jalil-ibn-azzum
name:
  ar: عبد الجليل ابن عظوم
  en: Abd al-Jalil Ibn Azzum
  translit: ʻAbd al-Jalīl Ibn ʻAẓẓūm
died: 960
prominence: 1
regions:
  - ifriqiya
aliases:
  full:
    - عبد الجليل بن محمد بن أحمد
  nisba:
    - المرادي
    - القيرواني
sources:
  - work: kahhala
    at: 5/82
    for:
      - name
      - died
  - work: hadiyya
    at: 1/500
    for:
      - name
      - died
review:
  status: model-labelled
