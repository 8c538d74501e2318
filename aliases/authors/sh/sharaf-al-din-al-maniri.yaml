id: sharaf-al-din-al-maniri
name:
  ar: شرف الدين المنيري
  en: Sharaf al-Din al-Maniri
died: 782
prominence: 2
regions:
  - south-asia
aliases:
  full:
    - أحمد بن يحيى
sources:
  - work: hadiyya
    at: 1/416
    for:
      - name
      - died
review:
  status: model-labelled
