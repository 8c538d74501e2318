id: ibn-ata-allah-al-iskandari
name:
  ar: ابن عطاء الله السكندري
  en: Ibn Ata Allah al-Sakandari
died: 709
prominence: 4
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
review:
  status: model-labelled
