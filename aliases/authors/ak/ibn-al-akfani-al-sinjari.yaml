id: ibn-al-akfani-al-sinjari
name:
  ar: ابن الأكفاني السنجاري
  en: Ibn al-Akfani al-Sinjari
died: 749
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن الأكفاني الحكيم
  full:
    - محمد بن إبراهيم بن ساعد
  nisba:
    - الأنصاري
    - السنجاري
ids:
  shamela: 335
  openiti: 0749IbnAkfaniSinjari
  tdv: ibnul-ekfani
sources:
  - work: kahhala
    at: 8/200
    for:
      - name
      - died
  - work: hadiyya
    at: 2/155
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ekfani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
