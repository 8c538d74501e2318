id: majd-al-din-al-nushshabi
name:
  ar: مجد الدين النشابي
  en: Majd al-Din al-Nushshabi
died: 657
prominence: 1
aliases:
  full:
    - أسعد بن إبراهيم
  kunya:
    - أبو المجد
  laqab:
    - مجد الدين
  nisba:
    - الإربلي
    - النشابي
    - الشيباني
ids:
  shamela: 868
  openiti: 0657IbnIbrahimIrbili
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
