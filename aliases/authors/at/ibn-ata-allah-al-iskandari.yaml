id: ibn-ata-allah-al-iskandari
name:
  ar: ابن عطاء الله السكندري
  en: Ibn Ata Allah al-Sakandari
  translit: Ibn ʻAṭāʼ Allāh al-Sakandarī
died: 709
prominence: 4
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - egypt
aliases:
  known-as:
    - ابن عطاء الله
  full:
    - أحمد بن محمد بن عبد الكريم بن عطاء الله
  kunya:
    - أبو الفضل
  laqab:
    - تاج الدين
  nisba:
    - السكندري
    - الإسكندري
    - الإسكندراني
    - الشاذلي
    - المالكي
ids:
  openiti: 0709IbnCataAllahSikandari
  viaf: "4918366"
  lc: n79073518
  tdv: ibn-ataullah-el-iskenderi
note: Shadhili Sufi master of Alexandria and Cairo, known for his aphorisms.
sources:
  - work: kahhala
    at: 2/121
    for:
      - died
  - work: hadiyya
    at: 1/103
    for:
      - died
  - work: tdv
    at: ibn-ataullah-el-iskenderi
    for:
      - died
review:
  status: model-labelled
