id: fadl-allah-al-astarabadi
name:
  ar: فضل الله الأسترابادي
  en: Fadl Allah al-Astarabadi
died: 796
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - الحروفي
ids:
  viaf: "62660141"
  tdv: fazlullah-i-hurufi
sources:
  - work: hadiyya
    at: 1/822
    for:
      - name
      - died
  - work: tdv
    at: fazlullah-i-hurufi
    for:
      - died
review:
  status: model-labelled
