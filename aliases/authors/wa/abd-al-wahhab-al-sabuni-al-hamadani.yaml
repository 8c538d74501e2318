id: abd-al-wahhab-al-sabuni-al-hamadani
name:
  ar: عبد الوهاب الصابوني الهمداني
  en: Abd al-Wahhab al-Sabuni al-Hamadani
  translit: ʻAbd al-Wahhāb al-Ṣābūnī al-Hamadānī
died: 954
prominence: 1
fields:
  - sufi
sources:
  - work: kahhala
    at: 6/230
    for:
      - name
  - work: hadiyya
    at: 1/641
    for:
      - name
      - died
review:
  status: model-labelled
