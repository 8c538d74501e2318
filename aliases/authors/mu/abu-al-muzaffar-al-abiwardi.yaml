id: abu-al-muzaffar-al-abiwardi
name:
  ar: أبو المظفر الأبيوردي
  en: Abu al-Muzaffar al-Abiwardi
  translit: Abū al-Muẓaffar al-Abīwardī
died: 507
prominence: 3
fields:
  - poet
  - genealogist
regions:
  - iran
  - iraq
aliases:
  full:
    - محمد بن أحمد بن محمد
  nisba:
    - الأموي
    - المعاوي
ids:
  openiti: 0507AbiwardiShacir
  viaf: "19665755"
  tdv: ebiverdi
sources:
  - work: kahhala
    at: 8/231
    for:
      - name
  - work: kahhala
    at: 8/314
    for:
      - name
      - died
  - work: hadiyya
    at: 2/81
    for:
      - name
      - died
  - work: openiti
    at: 0507AbiwardiShacir
    for:
      - name
      - died
  - work: tdv
    at: ebiverdi
    for:
      - name
      - died
  - work: fihrist
    at: person_19665755
    for:
      - name
review:
  status: model-labelled
