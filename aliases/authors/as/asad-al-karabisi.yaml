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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
