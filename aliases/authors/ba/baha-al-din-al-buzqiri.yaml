id: baha-al-din-al-buzqiri
name:
  ar: بهاء الدين البوزقيري
  en: Baha al-Din al-Buzqiri
died: 1321
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد بن عبد المحسن
  nisba:
    - البوزقيري
    - القونوي
    - الرومي
    - الخالدي
sources:
  - work: kahhala
    at: 10/253
    for:
      - name
      - died
  - work: hadiyya
    at: 2/398
    for:
      - name
      - died
review:
  status: model-labelled
