id: muhammad-ghawth-al-kawaliyari
name:
  ar: محمد غوث الكوالياري
  en: Muhammad Ghawth al-Kawaliyari
  translit: Muḥammad Ghawth al-Kawāliyārī
died: 970
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - محمد بن خطير الدين
  kunya:
    - أبو المؤيد
  nisba:
    - الهندي
ids:
  tdv: gavs-muhammed
sources:
  - work: kahhala
    at: 11/113
    for:
      - name
      - died
  - work: hadiyya
    at: 2/247
    for:
      - name
      - died
  - work: fihrist
    at: person_19540626
    for:
      - name
  - work: kahhala
    at: 9/282
    for:
      - name
      - died
  - work: tdv
    at: gavs-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
