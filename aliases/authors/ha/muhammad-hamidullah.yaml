id: muhammad-hamidullah
name:
  ar: محمد حميد الله
  en: Muhammad Hamid Allah
  translit: Muḥammad Ḥamīd Allāh
born: 1326
died: 1423
prominence: 3
tradition: sunni
fields:
  - historian
regions:
  - south-asia
  - europe
aliases:
  known-as:
    - Hamidullah
  nisba:
    - الحيدرآبادي
ids:
  shamela: 1386
disagreements:
  - about: died
    shamela: 1386
    reason: He died in December 2002, which fell in 1423.
review:
  status: model-labelled
