id: radi-al-din-al-hasan-al-tabrisi
name:
  ar: رضي الدين الحسن الطبرسي
  en: Radi al-Din al-Hasan al-Tabrisi
died: 6th century
prominence: 2
tradition: twelver
regions:
  - khurasan
aliases:
  full:
    - الحسن بن الفضل بن الحسن
  kunya:
    - أبو نصر
  nisba:
    - الطبرسي
note: Son of the author of Majma al-Bayan.
sources:
  - work: kahhala
    at: 3/269
    for:
      - name
    says:
      died: 548
review:
  status: model-labelled
