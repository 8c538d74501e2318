id: ibn-al-shamma-al-hintati
name:
  ar: ابن الشماع الهنتاتي
  en: Ibn al-Shamma al-Hintati
  translit: Ibn al-Shammāʻ al-Hintātī
died: after 861
prominence: 2
fields:
  - historian
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
ids:
  tdv: ibnus-semma
sources:
  - work: tdv
    at: ibnus-semma
    for:
      - name
review:
  status: model-labelled
