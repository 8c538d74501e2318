id: sukayna-bint-al-husayn
name:
  ar: سكينة بنت الحسين
  en: Sukayna bint al-Husayn
died: 117
prominence: 2
regions:
  - hijaz
ids:
  tdv: sukeyne-bint-huseyin
sources:
  - work: tdv
    at: sukeyne-bint-huseyin
    for:
      - name
      - died
review:
  status: model-labelled
