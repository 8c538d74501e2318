id: abd-al-samad-al-hamadani
name:
  ar: عبد الصمد الهمداني
  en: Abd al-Samad al-Hamadani
  translit: ʻAbd al-Ṣamad al-Hamadānī
died: 1216
prominence: 1
tradition: twelver
fields:
  - sufi
sources:
  - work: kahhala
    at: 5/238
    for:
      - name
      - died
  - work: hadiyya
    at: 1/575
    for:
      - name
      - died
review:
  status: model-labelled
