id: abd-al-mumin-kamil-al-hakim
name:
  ar: عبد المؤمن كامل الحكيم
  en: Abd al-Mu'min Kamil al-Hakim
died: 1344
prominence: 1
regions:
  - egypt
sources:
  - work: kahhala
    at: 6/199
    for:
      - name
      - died
review:
  status: model-labelled
