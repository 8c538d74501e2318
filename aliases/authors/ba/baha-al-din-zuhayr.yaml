id: baha-al-din-zuhayr
name:
  ar: بهاء الدين زهير
  en: Baha al-Din Zuhayr
  translit: Bahāʼ al-Dīn Zuhayr
born: 581
died: 656
prominence: 3
fields:
  - poet
regions:
  - egypt
aliases:
  known-as:
    - البهاء زهير
  full:
    - زهير بن محمد بن علي
  kunya:
    - أبو الفضل
  laqab:
    - بهاء الدين
  nisba:
    - المهلبي
ids:
  openiti: 0656BahaDinZuhayr
  viaf: "50803047"
  tdv: baha-zuheyr
sources:
  - work: kahhala
    at: 4/187
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/375
    for:
      - name
      - born
      - died
  - work: tdv
    at: baha-zuheyr
    for:
      - died
review:
  status: model-labelled
