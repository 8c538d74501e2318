id: ibn-nasir-al-salami
name:
  ar: ابن ناصر السلامي
  en: Ibn Nasir al-Salami
died: 550
prominence: 2
regions:
  - iraq
teachers:
  - abu-zakariyya-al-tibrizi
aliases:
  full:
    - محمد بن ناصر بن محمد بن علي
  kunya:
    - أبو الفضل
  nisba:
    - السلامي
    - البغدادي
ids:
  shamela: 2481
  openiti: 0550IbnNasirAbuFadlSallami
  tdv: ibn-nasir-es-selami
sources:
  - work: kahhala
    at: 12/72
    for:
      - name
      - died
  - work: hadiyya
    at: 2/92
    for:
      - name
      - died
  - work: tdv
    at: ibn-nasir-es-selami
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
