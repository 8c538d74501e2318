id: abd-allah-baha-al-din-al-alusi
name:
  ar: عبد الله بهاء الدين الآلوسي
  en: Abd Allah Baha al-Din al-Alusi
  translit: ʻAbd Allāh Bahāʼ al-Dīn al-Ālūsī
born: 1248
died: 1291
prominence: 1
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمود بن عبد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 6/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/490
    for:
      - name
      - born
      - died
review:
  status: model-labelled
