id: sharaf-al-din-ali-al-yazdi
name:
  ar: شرف الدين علي اليزدي
  en: Sharaf al-Din Ali al-Yazdi
died: 858
prominence: 2
regions:
  - iran
ids:
  viaf: "95224252"
  tdv: serefeddin-ali-yezdi
sources:
  - work: hadiyya
    at: 1/733
    for:
      - name
      - died
  - work: tdv
    at: serefeddin-ali-yezdi
    for:
      - name
      - died
review:
  status: model-labelled
