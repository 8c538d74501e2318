id: mulla-chalabi-al-kurdi
name:
  ar: ملا چلبي الكردي
  en: Mulla Chalabi al-Kurdi
  translit: Mullā Chalabī al-Kurdī
died: 1066
prominence: 1
aliases:
  full:
    - محمد بن علي
  nisba:
    - الآمدي
sources:
  - work: kahhala
    at: 10/309
    for:
      - name
      - died
  - work: kahhala
    at: 12/50
    for:
      - name
      - died
  - work: hadiyya
    at: 2/287
    for:
      - name
      - died
review:
  status: model-labelled
