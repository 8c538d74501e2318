id: ala-al-din-ibn-abd-al-zahir
name:
  ar: علاء الدين ابن عبد الظاهر
  en: Ala al-Din Ibn Abd al-Zahir
  translit: ʻAlāʼ al-Dīn Ibn ʻAbd al-Ẓāhir
died: 717
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن عبد الله
  nisba:
    - الجذامي
    - السعدي
ids:
  openiti: 0717CalaDinIbnCabdZahir
sources:
  - work: kahhala
    at: 7/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/717
    for:
      - name
      - died
  - work: openiti
    at: 0717CalaDinIbnCabdZahir
    for:
      - name
      - died
review:
  status: model-labelled
