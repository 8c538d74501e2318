id: najib-al-din-al-samarqandi
name:
  ar: نجيب الدين السمرقندي
  en: Najib al-Din al-Samarqandi
died: 619
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن علي
ids:
  openiti: 0619NajibDinSamarqandi
  viaf: "23709089"
  tdv: necibuddin-es-semerkandi
sources:
  - work: kahhala
    at: 11/31
    for:
      - name
      - died
  - work: hadiyya
    at: 2/110
    for:
      - name
      - died
  - work: tdv
    at: necibuddin-es-semerkandi
    for:
      - name
      - died
review:
  status: model-labelled
