id: ali-ibn-salah-al-sadi
name:
  ar: علي بن صلاح الصعدي
  en: Ali ibn Salah al-Sa'di
died: about 1070
prominence: 1
tradition: zaydi
fields:
  - legal-theorist
regions:
  - yemen
aliases:
  full:
    - علي بن صلاح بن علي بن محمد بن عبد الله
  nisba:
    - الصعدي
    - اليماني
    - الزيدي
sources:
  - work: kahhala
    at: 7/111
    for:
      - name
    says:
      died: 1070
  - work: hadiyya
    at: 1/760
    for:
      - name
      - died
review:
  status: model-labelled
