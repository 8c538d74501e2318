id: muhammad-ibn-abd-al-rauf-al-qurtubi
name:
  ar: محمد بن عبد الرؤوف القرطبي
  en: Muhammad ibn Abd al-Ra'uf al-Qurtubi
  translit: Muḥammad ibn ʻAbd al-Raʼūf al-Qurṭubī
died: 343
prominence: 1
fields:
  - litterateur
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الرؤوف بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الأزدي
sources:
  - work: kahhala
    at: 10/166
    for:
      - name
      - died
  - work: hadiyya
    at: 2/41
    for:
      - name
      - died
review:
  status: model-labelled
