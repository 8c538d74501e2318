id: karim-al-din-al-khalwati
name:
  ar: كريم الدين الخلوتي
  en: Karim al-Din al-Khalwati
  translit: Karīm al-Dīn al-Khalwatī
born: 896
died: 986
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن محمد
sources:
  - work: kahhala
    at: 9/4
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/255
    for:
      - name
      - born
      - died
review:
  status: model-labelled
