id: baha-al-din-al-nili
name:
  ar: بهاء الدين النيلي
  en: Baha al-Din al-Nili
  translit: Bahāʼ al-Dīn al-Nīlī
died: after 800
prominence: 2
tradition: twelver
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - علي بن عبد الكريم
  nisba:
    - الحسيني
    - النجفي
ids:
  openiti: 0803BahaDinNiliNajafi
sources:
  - work: kahhala
    at: 7/128
    for:
      - name
    says:
      died: alive in 800
  - work: hadiyya
    at: 1/726
    for:
      - name
  - work: openiti
    at: 0803BahaDinNiliNajafi
    for:
      - name
review:
  status: model-labelled
