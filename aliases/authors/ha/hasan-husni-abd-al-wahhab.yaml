id: hasan-husni-abd-al-wahhab
name:
  ar: حسن حسني عبد الوهاب
  en: Hasan Husni Abd al-Wahhab
died: 1388
prominence: 2
regions:
  - ifriqiya
ids:
  shamela: 2592
  tdv: abdulvehhab-hasan-husni
sources:
  - work: tdv
    at: abdulvehhab-hasan-husni
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
