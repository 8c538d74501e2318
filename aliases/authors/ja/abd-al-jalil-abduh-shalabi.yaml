id: abd-al-jalil-abduh-shalabi
name:
  ar: عبد الجليل عبده شلبي
  en: Abd al-Jalil Abduh Shalabi
died: 1415
prominence: 1
regions:
  - egypt
ids:
  shamela: 1951
sources:
  - work: takmila
    at: "268"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
