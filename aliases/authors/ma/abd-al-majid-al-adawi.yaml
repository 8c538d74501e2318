id: abd-al-majid-al-adawi
name:
  ar: عبد المجيد العدوي
  en: Abd al-Majid al-Adawi
  translit: ʻAbd al-Majīd al-ʻAdawī
died: 1303
prominence: 1
school: hanafi
regions:
  - egypt
sources:
  - work: kahhala
    at: 6/169
    for:
      - name
      - died
review:
  status: model-labelled
