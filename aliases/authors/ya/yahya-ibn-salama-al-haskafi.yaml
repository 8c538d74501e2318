id: yahya-ibn-salama-al-haskafi
name:
  ar: يحيى بن سلامة الحصكفي
  en: Yahya ibn Salama al-Haskafi
  translit: Yaḥyá ibn Salāmah al-Ḥaṣkafī
died: 551 or 553
prominence: 2
school: shafii
fields:
  - poet
  - litterateur
regions:
  - jazira
aliases:
  known-as:
    - الخطيب الحصكفي
  full:
    - يحيى بن سلامة بن الحسين
  kunya:
    - أبو الفضل
  laqab:
    - معين الدين
  nisba:
    - الطنزي
sources:
  - work: kahhala
    at: 13/201
    for:
      - name
    says:
      died: 551
  - work: hadiyya
    at: 2/520
    for:
      - name
    says:
      died: 553
review:
  status: model-labelled
