id: abd-al-rahim-al-sharani
name:
  ar: عبد الرحيم الشعراني
  en: Abd al-Rahim al-Sha'rani
  translit: ʻAbd al-Raḥīm al-Shaʻrānī
died: 1048
prominence: 1
school: shafii
regions:
  - anatolia
aliases:
  full:
    - عبد الرحيم بن عبد المحسن بن عبد الرحمن
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/207
    for:
      - name
      - died
  - work: hadiyya
    at: 1/563
    for:
      - name
      - died
review:
  status: model-labelled
