id: asad-al-karabisi
name:
  ar: أسعد الكرابيسي
  en: As'ad al-Karabisi
died: 570
prominence: 1
school: hanafi
aliases:
  full:
    - أسعد بن محمد بن الحسين
  kunya:
    - أبو المظفر
  laqab:
    - جمال الإسلام
  nisba:
    - الكرابيسي
    - النيسابوري
ids:
  shamela: 628
  openiti: 0570IbnMuhammadKarabisiNaysaburi
sources:
  - work: kahhala
    at: 2/247
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/204
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
