id: yusuf-ibn-ibrahim-al-wannughi
name:
  ar: يوسف بن إبراهيم الوانوغي
  en: Yusuf ibn Ibrahim al-Wannughi
  translit: Yūsuf ibn Ibrāhīm al-Wānnūghī
died: after 838
prominence: 1
school: hanafi
aliases:
  full:
    - يوسف بن إبراهيم
  nisba:
    - المغربي
sources:
  - work: kahhala
    at: 13/268
    for:
      - name
    says:
      died: alive in 838
  - work: hadiyya
    at: 2/559
    for:
      - name
    says:
      died: about 838
review:
  status: model-labelled
