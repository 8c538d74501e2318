id: ibn-yamin
name:
  ar: ابن يمين
  en: Ibn Yamin
died: 769
prominence: 2
regions:
  - khurasan
aliases:
  ism:
    - محمود
  nisba:
    - الفريومدي
ids:
  viaf: "4194571"
  tdv: ibn-yemin-i-tugrai
sources:
  - work: tdv
    at: ibn-yemin-i-tugrai
    for:
      - name
      - died
review:
  status: model-labelled
