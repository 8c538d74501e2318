id: qutb-al-din-zadah-al-izniqi
name:
  ar: قطب الدين زاده الإزنيقي
  en: Qutb al-Din Zadah al-Izniqi
  translit: Quṭb al-Dīn Zādah al-Iznīqī
died: 885
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمد
  laqab:
    - محيي الدين
  regional:
    - Kutbüddinzâde İznikî
ids:
  tdv: kutbuddinzade-izniki
sources:
  - work: kahhala
    at: 11/153
    for:
      - name
      - died
  - work: kahhala
    at: 11/191
    for:
      - name
      - died
  - work: hadiyya
    at: 2/211
    for:
      - name
      - died
  - work: tdv
    at: kutbuddinzade-izniki
    for:
      - name
      - died
review:
  status: model-labelled
