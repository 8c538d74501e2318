- names:
    - الحلي
    - al-Hilli
  type: author
  ask:
    - al-allama-al-hilli
    - al-muhaqqiq-al-hilli
    - safi-al-din-al-hilli

- names:
    - الحميري
    - al-Himyari
  type: author
  ask:
    - ibn-abd-al-munim-al-himyari
    - nashwan-al-himyari
    - al-sayyid-al-himyari

- names:
    - ابن هشام
    - Ibn Hisham
  type: author
  ask:
    - ibn-hisham-al-himyari
    - ibn-hisham-al-ansari
